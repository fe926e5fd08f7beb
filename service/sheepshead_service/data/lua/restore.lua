-- Write one batch of a log or a player from an export. Batches fill drafts, which nothing reads,
-- and the last one renames them, so that the log or the player appears whole or not at all.
-- KEYS: the log or the account and the keys beside it, then a draft of each, then the bookmark.
-- ARGV: the bookmark that the batch before left, or '' for the first; the bookmark to leave, or ''
--       for the last; then for each write its number of words, the command, which key, and the
--       arguments.
local count, bookmark = (#KEYS - 1) / 2, KEYS[#KEYS]
if redis.call('EXISTS', KEYS[1]) == 1 then return 'whole' end
if ARGV[1] ~= '' then
  -- A failover can lose a batch, and a second import starts the drafts again.
  if redis.call('GET', bookmark) ~= ARGV[1] then return 'disturbed' end
elseif redis.call('EXISTS', unpack(KEYS)) > 0 then
  -- Only if need be: after any first write, a script may go past `maxmemory`.
  redis.call('UNLINK', unpack(KEYS))
end

local at = 3
while at <= #ARGV do
  local last = at + ARGV[at]
  redis.call(ARGV[at + 1], KEYS[count + ARGV[at + 2]], unpack(ARGV, at + 3, last))
  at = last + 1
end
if ARGV[2] ~= '' then
  redis.call('SET', bookmark, ARGV[2])
  return 'more'
end

-- The first key goes last, since it says that the others are there.
for i = count, 1, -1 do
  local draft = KEYS[count + i]
  if redis.call('EXISTS', draft) == 1 then
    redis.call('RENAME', draft, KEYS[i])
  else
    redis.call('UNLINK', KEYS[i]) -- a running sender may have begun a webhook since the first batch
  end
end
redis.call('UNLINK', bookmark)
return 'whole'
