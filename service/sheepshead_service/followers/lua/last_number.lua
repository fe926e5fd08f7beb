-- The last number that a feed has given, even if that notice has since been dropped.
local function last_number(feed)
  if redis.call('EXISTS', feed) == 0 then return 0 end
  local info = redis.call('XINFO', 'STREAM', feed)
  for i = 1, #info, 2 do
    if info[i] == 'last-generated-id' then return tonumber(string.match(info[i + 1], '%d+')) end
  end
end
