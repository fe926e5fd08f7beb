-- Whatever writes a time into a partition's outbox notes the time of day as well, to within a few
-- seconds. That is how sweep.lua can tell that the clock has since been set back.
local function note_time(clock, now)
  if tonumber(now) > (tonumber(redis.pcall('GET', clock)) or 0) + 3000 then
    redis.pcall('SET', clock, now)
  end
end
