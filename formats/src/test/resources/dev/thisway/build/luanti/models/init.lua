-- Nodes that no rule covers. ModelsTest writes their meshes into the folder "models", and says how each looks.
local function register(name, def)
	def.paramtype2 = def.paramtype2 or "facedir"
	minetest.register_node("models:" .. name, def)
end

for _, name in ipairs({
	"chair", "side_chair", "side_chair_with_knob", "desk", "rubble", "board", "side_board",
	"off_centre_box", "cranked_box", "shifted_cranked_box", "corner_box",
}) do
	register(name, {drawtype = "mesh", mesh = name .. ".obj", tiles = {"models_" .. name .. ".png"}})
end
register("fixed_chair", {paramtype2 = "none", drawtype = "mesh", mesh = "chair.obj", tiles = {"default_wood.png"}})
register("oak_chair", {drawtype = "mesh", mesh = "side_chair.obj", tiles = {"default_wood.png^[colorize:red:20"}})
register("unreadable", {drawtype = "mesh", mesh = "statue.x", tiles = {"default_stone.png"}})

local function boxes(name, fixed, front)
	local side = "models_case.png"
	register(name, {
		drawtype = "nodebox",
		node_box = {type = "fixed", fixed = fixed},
		tiles = {side, side, side, side, side, front},
	})
end

-- Each is the same from front and back, but for the picture on its front.
boxes("screen", {-0.375, -0.5, -0.25, 0.5, 0.25, 0.25}, "models_screen.png")
boxes("tower", {0.125, -0.5, -0.25, 0.5, 0.25, 0.25}, "models_tower.png")
-- Only upside down is this its own image.
boxes("clock", {{-0.5, -0.25, 0.25, 0.5, 0.25, 0.5}, {-0.5, -0.25, 0, 0, 0.25, 0.25}}, "models_clock.png")

register("poster", {paramtype2 = "wallmounted", drawtype = "signlike", tiles = {"models_poster.png"}})
for _, name in ipairs({"step", "corner", "bracket"}) do
	register(name, {paramtype2 = "wallmounted", drawtype = "mesh", mesh = name .. ".obj", tiles = {"default_stone.png"}})
end
register("corbel", {
	paramtype2 = "wallmounted",
	drawtype = "nodebox",
	node_box = {type = "fixed", fixed = {{-0.5, -0.5, -0.5, 0.5, 0, 0.5}, {0, 0, 0, 0.5, 0.5, 0.5}}},
	tiles = {"default_stone.png"},
})
register("radio", {tiles = {"a.png", "a.png", "a.png", "a.png", "a.png", "models_dial.png"}})
register("marking", {tiles = {"default_stone.png^models_arrow.png", "default_stone.png"}})
register("turnleft", {tiles = {"models_left.png", "default_stone.png"}})
register("turnright", {tiles = {"models_right.png", "default_stone.png"}})

register("marble", {tiles = {"models_marble.png"}})
register("log", {tiles = {"models_rings.png", "models_rings.png", "models_bark.png"}})
register("turf", {paramtype2 = "none", tiles = {"models_turf.png", "default_dirt.png", "models_turf_side.png"}})
register("ledge", {
	drawtype = "nodebox",
	node_box = {type = "fixed", fixed = {-0.5, 0, 0, 0.5, 0.5, 0.5}},
	tiles = {"models_marble.png"},
})
