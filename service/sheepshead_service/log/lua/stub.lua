-- The seq that a log's stream begins with, or 0. If that entry is a stub, also its mark, which is
-- the number of blocks of refusals in the pack.
local function start_of(log)
  local first = redis.call('XRANGE', log, '-', '+', 'COUNT', 1)[1]
  if not first then return 0, false end
  local fields = first[2]
  local mark = fields[#fields - 1] == 'packed' and tonumber(fields[#fields]) or false
  return tonumber(string.match(first[1], '%d+')), mark
end

-- The log's last entry, if both of its ends are as they were when it was read.
local function head_if_unchanged(log, start, version, commit)
  local head = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
  local same = head and head[1] == version .. '-0' and head[2][6] == commit
  return same and start_of(log) == tonumber(start) and head
end
