minetest.after(0.3, minetest.request_shutdown)
