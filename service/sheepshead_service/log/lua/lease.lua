-- Lease what is due in one lane of one partition. A subject is leased to one job at a time.
-- KEYS: the due set, the leased set, the holders of leases.
-- ARGV: now, when new leases end, the most to lease, the token of their holder.
-- Returns when to look again (or -1), then each subject and the time that it fell due.
local due, leased, holders = KEYS[1], KEYS[2], KEYS[3]
local now, lease_end, room = tonumber(ARGV[1]), ARGV[2], tonumber(ARGV[3])
local reply = {-1}

local function look_again(at)
  at = tonumber(at)
  if at and (reply[1] < 0 or at < reply[1]) then reply[1] = at end
end

local function lease(subject, since)
  redis.call('HSET', holders, subject, ARGV[4])
  redis.call('ZADD', leased, lease_end, subject)
  table.insert(reply, subject)
  table.insert(reply, tonumber(since))
  room = room - 1
end

local lapsed = redis.call('ZRANGEBYSCORE', leased, '-inf', now, 'WITHSCORES', 'LIMIT', 0, room)
for i = 1, #lapsed, 2 do lease(lapsed[i], lapsed[i + 1]) end

local waiting = redis.call('ZRANGE', due, 0, room + redis.call('ZCARD', leased), 'WITHSCORES')
for i = 1, #waiting, 2 do
  local subject, at = waiting[i], waiting[i + 1]
  if not redis.call('ZSCORE', leased, subject) then
    if room <= 0 or tonumber(at) > now then
      look_again(at)
      break
    end
    lease(subject, at)
    redis.call('ZREM', due, subject)
  end
end

look_again(redis.call('ZRANGE', leased, 0, 0, 'WITHSCORES')[2])
return reply
