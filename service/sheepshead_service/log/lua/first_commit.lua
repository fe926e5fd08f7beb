-- Gives the commit of a log's first event, if that is still its last. KEYS: the log.
local head = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
return head and head[1] == '1-0' and head[2][6]
