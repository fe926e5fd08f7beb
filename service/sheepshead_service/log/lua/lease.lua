-- Lease those of the given subjects that are still waiting. Each is leased to one job at a time.
-- KEYS: the due set, the leased set, the holders of leases, the noted time.
-- ARGV: now, when new leases end, the token for a first lease, the token for one that follows a
--       lapsed lease, then the subjects. Follows note_time.lua.
-- Returns each subject that was leased, when it fell due, and its token.
local due, leased, holders = KEYS[1], KEYS[2], KEYS[3]
local now, reply = tonumber(ARGV[1]), {}

for i = 5, #ARGV do
  local subject = ARGV[i]
  local lease_end = redis.call('ZSCORE', leased, subject)
  local since = tonumber(lease_end or redis.call('ZSCORE', due, subject))
  if since and since <= now then
    local token = lease_end and ARGV[4] or ARGV[3]
    redis.call('HSET', holders, subject, token)
    redis.call('ZADD', leased, ARGV[2], subject)
    if not lease_end then redis.call('ZREM', due, subject) end
    note_time(KEYS[4], ARGV[1])
    table.insert(reply, {subject, since, token})
  end
end
return reply
