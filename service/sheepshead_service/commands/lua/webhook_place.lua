-- Find a webhook's place in its app's feed. Follows last_number.lua.
-- KEYS: the feed, the webhook, its retries, its sender.
local feed, webhook, retries, sender = unpack(KEYS)
local last = last_number(feed)
local place = tonumber(string.match(redis.call('HGET', webhook, 'place') or '', '^%d+$') or '')
if not place or place > last then
  -- A new webhook starts at the end. One that is past the end has a feed that began again.
  place = place and 0 or last
  redis.call('HSET', webhook, 'place', place)
  redis.call('UNLINK', retries)
end
