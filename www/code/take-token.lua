-- Takes one token from the bucket at KEYS[1].
-- Redis runs nothing else until a script ends.
-- Returns {1, 0} if the request is allowed,
-- or else {0, the milliseconds to wait}.
local capacity = tonumber(ARGV[1]) -- at least 1
local per_second = tonumber(ARGV[2]) -- above 0

-- The level is in millionths of a token,
-- so each microsecond earns per_second of them.
local token = 1000000
local full = capacity * token

-- The servers' clocks disagree, so they all use this one.
local time = redis.call("TIME")
local now = time[1] * 1000000 + time[2]

-- A bucket that is not stored is full.
local stored = redis.call("HMGET", KEYS[1], "level", "updated")
local level = tonumber(stored[1]) or full
local updated = tonumber(stored[2]) or now

-- A clock that steps back earns nothing.
local latest = math.max(now, updated)
level = math.min(full, level + (latest - updated) * per_second)

local function ms_until(target)
  local micros = latest - now + (target - level) / per_second
  return math.ceil(micros / 1000)
end

if level < token then
  return {0, ms_until(token)}
end

level = level - token
redis.call("HSET", KEYS[1], "level", level, "updated", latest)
-- Once it is full again, it need not be stored.
redis.call("PEXPIRE", KEYS[1], ms_until(full))
return {1, 0}
