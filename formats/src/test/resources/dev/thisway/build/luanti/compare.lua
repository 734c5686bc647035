-- Places each case of cases.json and writes result.txt: the number of shapes compared, then any problems.
local world = minetest.get_worldpath() .. "/"
local SIZE = {9, 8, 10}
local AXES = {"x", "y", "z"}
local problems, compared = {}, 0

local function read(name)
	local file = assert(io.open(world .. name, "rb"))
	local text = file:read("*a")
	file:close()
	return text
end

local function place(file)
	local map = minetest.get_voxel_manip(vector.new(0, 0, 0), vector.new(15, 15, 15))
	local data = map:get_data()
	for i = 1, #data do
		data[i] = minetest.CONTENT_AIR
	end
	map:set_data(data)
	map:write_to_map()
	if file:find("%.mts$") then
		minetest.place_schematic(vector.new(0, 0, 0), world .. file, "0", nil, true)
	elseif not worldedit.read_header then
		-- WorldEdit 0.6 is older than the version header, and drops the last entry of any file, its own too.
		worldedit.deserialize(vector.new(0, 0, 0), (read(file):gsub("^5:", ""):gsub("}$", ",{}}")))
	else
		worldedit.deserialize(vector.new(0, 0, 0), read(file))
	end
end

local function times(matrix, v)
	local image = vector.new(0, 0, 0)
	for i, axis in ipairs(AXES) do
		image[axis] = matrix[i][1] * v.x + matrix[i][2] * v.y + matrix[i][3] * v.z
	end
	return image
end

-- How far rays from all six sides get into a node, each through one quarter of a face.
local function depths(pos, matrix)
	local found = {}
	for i, axis in ipairs(AXES) do
		for ray = 0, 7 do
			local from = vector.new(0, 0, 0)
			from[axis] = ray < 4 and 0.6 or -0.6
			from[AXES[i % 3 + 1]] = ray % 2 == 0 and 0.27 or -0.41
			from[AXES[(i + 1) % 3 + 1]] = ray % 4 < 2 and 0.44 or -0.23
			local to = vector.copy(from)
			to[axis] = -from[axis]
			from, to = pos + times(matrix, from), pos + times(matrix, to)
			local depth = "none"
			for hit in minetest.raycast(from, to, false, false) do
				if hit.under == pos then
					depth = math.round(vector.distance(from, hit.intersection_point) * 80)
				end
			end
			table.insert(found, depth)
		end
	end
	return table.concat(found, " ")
end

local function check_nodes(case)
	for _, meant in ipairs(case.nodes) do
		local pos = vector.new(meant[1], meant[2], meant[3])
		local node = minetest.get_node(pos)
		if node.name ~= (minetest.registered_aliases[meant[4]] or meant[4]) or node.param2 ~= meant[5] then
			table.insert(problems, ("%s: %s %d at %s"):format(case.file, node.name, node.param2, pos))
		end
		local meta = minetest.get_meta(pos)
		if case.file:find("%.we$") and node.name:find("^doors:door")
				and (meta:get_string("state") ~= case.door_state or meta:get_string("text") ~= '"\n}, {\200') then
			table.insert(problems, case.file .. ": the door's metadata is wrong")
		end
	end
end

local function check_shapes(case, originals)
	local centre = vector.new(SIZE[1] - 1, SIZE[2] - 1, SIZE[3] - 1) / 2
	local turned_centre = vector.apply(times(case.matrix, centre), math.abs)
	for _, original in ipairs(originals) do
		if table.indexof(case.placed or {}, original.name) < 0 then
			compared = compared + 1
			if depths(times(case.matrix, original.pos - centre) + turned_centre, case.matrix) ~= original.depths then
				table.insert(problems, ("%s: %s from %s has another shape"):format(case.file, original.name, original.pos))
			end
		end
	end
end

local function compare()
	local cases = minetest.parse_json(read("cases.json"))
	local originals = {}
	place(cases[1].file)
	for _, node in ipairs(cases[1].nodes) do
		if node[4] ~= "air" then
			local pos = vector.new(node[1], node[2], node[3])
			table.insert(originals, {name = node[4], pos = pos, depths = depths(pos, cases[1].matrix)})
		end
	end
	for _, case in ipairs(cases) do
		place(case.file)
		check_nodes(case)
		check_shapes(case, originals)
	end
	minetest.safe_file_write(world .. "result.txt", compared .. "\n" .. table.concat(problems, "\n"))
	minetest.request_shutdown()
end

minetest.after(0, minetest.emerge_area, vector.new(-16, -16, -16), vector.new(31, 31, 31), function(_, _, remaining)
	if remaining == 0 then
		minetest.after(0, compare)
	end
end)
