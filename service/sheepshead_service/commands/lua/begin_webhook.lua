-- Follows webhook_place.lua, which does the work.
return place
