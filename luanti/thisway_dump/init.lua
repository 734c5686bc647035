-- Writes thisway_nodes.jsonl into the world's folder, once at each start: a JSON object a line for every node, alias
-- and OBJ mesh. It reads definitions and model files only, never the map or players.

local GROUPS = {
	"attached_node", "bed", "door", "double_chest", "double_plant", "falling_node", "rail", "sign", "slab", "stair",
	"torch", "trapdoor", "wall",
}

local function sorted_names(registry)
	local names = {}
	for name in pairs(registry) do
		table.insert(names, name)
	end
	table.sort(names)
	return names
end

-- Each part of a node box may be one box or a list of them. The dump always has the list.
local function box_parts(node_box)
	local parts = {}
	for part, value in pairs(type(node_box) == "table" and node_box or {}) do
		if type(part) == "string" and type(value) == "table" then
			parts[part] = {}
			for _, box in ipairs(type(value[1]) == "number" and {value} or value) do
				if type(box) == "table" then
					table.insert(parts[part], {box[1], box[2], box[3], box[4], box[5], box[6]})
				end
			end
		elseif part == "type" then
			parts.type = value
		end
	end
	return parts
end

local function rotation_limit(on_rotate)
	local tool = rawget(_G, "screwdriver") or {}
	if on_rotate == false or (on_rotate and on_rotate == tool.disallow) then
		return "never"
	end
	return on_rotate and on_rotate == tool.rotate_simple and "upright" or nil
end

local function node_row(name, def)
	local row = {
		name = name,
		paramtype2 = def.paramtype2,
		drawtype = def.drawtype,
		on_rotate = rotation_limit(def.on_rotate),
		wallmounted_rotate_vertical = def.wallmounted_rotate_vertical,
		groups = {},
		tiles = {},
	}
	for _, group in ipairs(GROUPS) do
		local rating = minetest.get_item_group(name, group)
		row.groups[group] = rating ~= 0 and tostring(rating) or nil
	end
	for _, tile in ipairs(type(def.tiles) == "table" and def.tiles or {}) do
		table.insert(row.tiles, tostring(type(tile) == "table" and (tile.name or tile.image or "") or tile))
	end
	if def.drawtype == "mesh" then
		row.mesh, row.selection_box = def.mesh, box_parts(def.selection_box)
	elseif def.drawtype == "nodebox" then
		row.node_box = box_parts(def.node_box)
	end
	return row
end

local function find_files(folder, found)
	for _, file in ipairs(minetest.get_dir_list(folder, false)) do
		found[file] = folder .. "/" .. file
	end
	for _, inner in ipairs(minetest.get_dir_list(folder, true)) do
		find_files(folder .. "/" .. inner, found)
	end
end

local function mesh_row(mesh, path)
	local vertices = {}
	for line in io.lines(path) do
		local x, y, z = line:match("^v%s+(%S+)%s+(%S+)%s+(%S+)")
		if x then
			-- The engine negates x as it loads an OBJ file.
			table.insert(vertices, ("%.5f,%.5f,%.5f"):format(-tonumber(x), tonumber(y), tonumber(z)))
		end
	end
	return ('{"mesh":%s,"vertices":[%s]}'):format(minetest.write_json(mesh), table.concat(vertices, ","))
end

local function dump()
	local lines, meshes, models = {}, {}, {}
	-- One odd definition must not stop a live server. Its node is left out, and thisway reports it as unknown.
	local function add(what, make_line)
		local ok, line = pcall(make_line)
		if ok and line then
			table.insert(lines, (line:gsub("\n", "")))
		else
			minetest.log("warning", "[thisway_dump] left out " .. what)
		end
	end
	for _, name in ipairs(sorted_names(minetest.registered_nodes)) do
		local def = minetest.registered_nodes[name]
		add(name, function() return minetest.write_json(node_row(name, def)) end)
		if def.drawtype == "mesh" and type(def.mesh) == "string" and def.mesh:find("%.obj$") then
			meshes[def.mesh] = true
		end
	end
	for _, alias in ipairs(sorted_names(minetest.registered_aliases)) do
		local node = minetest.registered_aliases[alias]
		if rawget(minetest.registered_nodes, node) then
			add(alias, function() return minetest.write_json({alias = alias, node = node}) end)
		end
	end
	for _, mod in ipairs(minetest.get_modnames()) do
		pcall(find_files, minetest.get_modpath(mod) .. "/models", models)
	end
	for _, mesh in ipairs(sorted_names(meshes)) do
		add(mesh, function() return models[mesh] and mesh_row(mesh, models[mesh]) end)
	end
	local path = minetest.get_worldpath() .. "/thisway_nodes.jsonl"
	local written = minetest.safe_file_write(path, table.concat(lines, "\n") .. "\n")
	minetest.log(written and "action" or "error", "[thisway_dump] " .. (written and "wrote " or "could not write ") .. path)
end

-- By the first step every mod has made its overrides and aliases.
minetest.after(0, function()
	local ok, problem = pcall(dump)
	if not ok then
		minetest.log("error", "[thisway_dump] " .. tostring(problem))
	end
end)
