-- Keep a sender's lease, save its progress, and give it more to send. Follows webhook_place.lua.
-- ARGV: the terms as JSON.
local terms = cjson.decode(ARGV[1])

-- A lease with too long to run was taken before Redis's clock went back.
local left = redis.call('PTTL', sender)
local is_live = left > 0 and left <= terms.lease_ms
if is_live and redis.call('GET', sender) ~= terms.sender then return nil end
if not is_live or left < terms.lease_ms * 2 / 3 then
  redis.call('SET', sender, terms.sender, 'PX', terms.lease_ms)
end

-- Another sender, an import or a failover may have moved it.
if place ~= terms.saved or terms.after > last then return {place, last} end

-- The place moves last, since a script that fails keeps its earlier writes.
for _, retry in ipairs(terms.progress.again) do redis.call('ZADD', retries, retry[1], retry[2]) end
for _, member in ipairs(terms.progress.ended) do redis.call('ZREM', retries, member) end
for outcome, count in pairs(terms.progress.counts) do redis.pcall('HINCRBY', webhook, outcome, count) end
if terms.place ~= place then redis.call('HSET', webhook, 'place', terms.place) end

local new, due = {}, {}
if terms.new > 0 then
  for i, entry in ipairs(redis.call('XRANGE', feed, terms.after + 1, '+', 'COUNT', terms.new)) do
    new[i] = {string.match(entry[1], '%d+') .. ' 0', entry[2][2]}
  end
end
-- A retry that is due later than any could be was set before the clock went back.
for _, times in ipairs({{'-inf', terms.now}, {terms.latest, '+inf'}}) do
  local found = redis.call('ZRANGE', retries, times[1], times[2], 'BYSCORE', 'LIMIT', 0, terms.due)
  for _, member in ipairs(found) do
    local seq = string.match(member, '^([1-9]%d*) [1-9]%d*$')
    if seq and #member < 20 then
      local entry = redis.call('XRANGE', feed, seq, seq)[1]
      due[#due + 1] = {member, entry and entry[2][2] or ''}
    else
      redis.call('ZREM', retries, member)
    end
  end
end
return {terms.place, last, new, due}
