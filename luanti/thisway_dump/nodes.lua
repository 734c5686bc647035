-- Returns a function that describes how a node is drawn, and what its definition says about standing upright.

local GROUPS = {
	"attached_node", "bed", "door", "double_chest", "double_plant", "falling_node", "rail", "sign", "slab", "stair",
	"torch", "trapdoor", "wall",
}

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
		paramtype2 = tostring(def.paramtype2),
		drawtype = tostring(def.drawtype),
		on_rotate = rotation_limit(def.on_rotate),
		wallmounted_rotate_vertical = def.wallmounted_rotate_vertical == true or nil,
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
		row.mesh, row.selection_box = type(def.mesh) == "string" and def.mesh or nil, box_parts(def.selection_box)
	elseif def.drawtype == "nodebox" then
		row.node_box = box_parts(def.node_box)
	end
	return row
end

return node_row
