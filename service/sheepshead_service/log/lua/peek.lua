-- Read what could be leased in one lane of one partition: leases that have lapsed, and what is due.
-- KEYS: the due set, the leased set, the owners of subjects. ARGV: now, the most of each to read.
-- Returns when more will be due (or -1), then each subject, when it fell due, and its owners.
local due, leased, owners = KEYS[1], KEYS[2], KEYS[3]
local now, most = ARGV[1], ARGV[2]
local reply = {-1}

for _, set in ipairs({leased, due}) do
  local found = redis.call('ZRANGEBYSCORE', set, '-inf', now, 'WITHSCORES', 'LIMIT', 0, most)
  for i = 1, #found, 2 do
    if set == leased or not redis.call('ZSCORE', leased, found[i]) then
      local whose = redis.pcall('HGET', owners, found[i])
      table.insert(reply, {found[i], tonumber(found[i + 1]), type(whose) == 'string' and whose or ''})
    end
  end
  local later = redis.call('ZRANGEBYSCORE', set, '(' .. now, '+inf', 'WITHSCORES', 'LIMIT', 0, 1)
  local at = tonumber(later[2])
  if at and (reply[1] < 0 or at < reply[1]) then reply[1] = at end
end
return reply
