-- A node that no bundled table knows, and whose only mirror is a diagonal.
minetest.register_node("probe:corner", {
	paramtype2 = "facedir",
	drawtype = "nodebox",
	node_box = {type = "fixed", fixed = {0, -0.5, 0, 0.5, 0.25, 0.5}},
})
