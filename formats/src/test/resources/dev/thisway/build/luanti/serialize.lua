-- Saves original.mts as Lua, and ours.lua as a schematic.
local world = minetest.get_worldpath() .. "/"
minetest.after(0, function()
	minetest.safe_file_write(world .. "engines.lua", minetest.serialize_schematic(world .. "original.mts", "lua", {}))
	dofile(world .. "ours.lua")
	minetest.safe_file_write(world .. "from-ours.mts", minetest.serialize_schematic(schematic, "mts", {}))
	minetest.request_shutdown()
end)
