-- Times WorldEdit's rotate and orient on build.mts, 128 nodes a side, and writes the CPU seconds to seconds.txt.
local world = minetest.get_worldpath()
local low, high = vector.new(0, 0, 0), vector.new(127, 127, 127)

local function measure()
	minetest.place_schematic(low, world .. "/build.mts", "0", nil, true)
	local start = os.clock()
	worldedit.rotate(low, high, "y", 90)
	worldedit.orient(low, high, 90)
	minetest.safe_file_write(world .. "/seconds.txt", tostring(os.clock() - start))
	minetest.request_shutdown()
end

minetest.after(0, minetest.emerge_area, low, high, function(_, _, remaining)
	if remaining == 0 then
		minetest.after(0, measure)
	end
end)
