-- Counts are whole numbers between spaces, and any that are missing from the end are 0.
local function add_counts(first, second, sign)
  local sums, place = {}, 0
  for count in string.gmatch(first or '', '%S+') do table.insert(sums, tonumber(count)) end
  for count in string.gmatch(second, '%S+') do
    place = place + 1
    sums[place] = (sums[place] or 0) + sign * tonumber(count)
  end
  for i, sum in ipairs(sums) do sums[i] = string.format('%d', sum) end
  return table.concat(sums, ' ')
end
