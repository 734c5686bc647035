package dev.thisway.build.luanti.nodes;

import dev.thisway.luanti.Wallmounted;

/** What a wallmounted node is fixed to. */
enum NodeSupport {
    FLOOR,
    WALL,
    CEILING;

    static NodeSupport of(int param2) {
        return switch (Wallmounted.fromParam2(param2).direction()) {
            case NEG_Y -> FLOOR;
            case POS_Y -> CEILING;
            default -> WALL;
        };
    }
}
