-- Reads the vertices of OBJ and B3D models, as the engine places them.

local function read_obj(data, add)
	for x, y, z in ("\n" .. data):gmatch("\nv%s+(%S+)%s+(%S+)%s+(%S+)") do
		-- The engine negates x as it loads an OBJ file.
		add(vector.new(-tonumber(x), tonumber(y), tonumber(z)))
	end
end

local function integer(data, at)
	local a, b, c, d = data:byte(at, at + 3)
	return a + 256 * (b + 256 * (c + 256 * d))
end

local function float(data, at)
	local bits = integer(data, at)
	local exponent = math.floor(bits / 2 ^ 23) % 256
	return (bits < 2 ^ 31 and 1 or -1) * (1 + bits % 2 ^ 23 / 2 ^ 23) * 2 ^ (exponent - 127)
end

local function triple(data, at)
	return vector.new(float(data, at), float(data, at + 4), float(data, at + 8))
end

-- A B3D node has a position, a scale and a quaternion, which turns the other way from the usual.
local function placed_by_node(data, at, add)
	local position, scale = triple(data, at), triple(data, at + 12)
	local w, axis = float(data, at + 24), vector.multiply(triple(data, at + 28), -1)
	return function(point)
		point = vector.new(point.x * scale.x, point.y * scale.y, point.z * scale.z)
		local across = vector.cross(axis, point)
		local change = vector.add(vector.multiply(across, w), vector.cross(axis, across))
		add(vector.add(vector.add(point, vector.multiply(change, 2)), position))
	end
end

local function read_b3d(data, add, at, stop)
	while at < stop do
		local tag, body = data:sub(at, at + 3), at + 8
		at = body + integer(data, at + 4)
		if tag == "BB3D" or tag == "MESH" then
			read_b3d(data, add, body + 4, at)
		elseif tag == "NODE" then
			local after_name = data:find("\0", body, true) + 1
			read_b3d(data, placed_by_node(data, after_name, add), after_name + 40, at)
		elseif tag == "VRTS" then
			local flags, coordinates = integer(data, body), integer(data, body + 4) * integer(data, body + 8)
			local normal, colour = flags % 2, math.floor(flags / 2) % 2
			for vertex = body + 12, at - 1, 12 + 12 * normal + 16 * colour + 4 * coordinates do
				add(triple(data, vertex))
			end
		end
	end
end

local function row(mesh, path)
	local file = assert(io.open(path, "rb"))
	local data = file:read("*a")
	file:close()
	local vertices, seen = {}, {}
	local function add(point)
		assert(math.abs(point.x) + math.abs(point.y) + math.abs(point.z) < math.huge, "not a number")
		local text = ("%.5f,%.5f,%.5f"):format(point.x, point.y, point.z)
		if not seen[text] then
			seen[text] = true
			table.insert(vertices, text)
		end
	end
	local read = mesh:find("%.obj$") and read_obj or read_b3d
	read(data, add, 1, #data)
	return ('{"mesh":%s,"vertices":[%s]}'):format(minetest.write_json(mesh), table.concat(vertices, ","))
end

local function find_in(folder, found)
	for _, file in ipairs(minetest.get_dir_list(folder, false)) do
		if file:find("%.obj$") or file:find("%.b3d$") then
			found[file] = folder .. "/" .. file
		end
	end
	for _, inner in ipairs(minetest.get_dir_list(folder, true)) do
		find_in(folder .. "/" .. inner, found)
	end
end

-- Returns the path of each model by its name.
local function find_files()
	local found = {}
	for _, mod in ipairs(minetest.get_modnames()) do
		for _, folder in ipairs({"textures", "media", "models"}) do
			pcall(find_in, minetest.get_modpath(mod) .. "/" .. folder, found)
		end
	end
	return found
end

return {find_files = find_files, row = row}
