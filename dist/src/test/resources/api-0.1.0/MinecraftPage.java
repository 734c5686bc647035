import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.minecraft.BlockStates;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;

/** The Java blocks of docs/minecraft.md in 0.1.0, word for word. */
class MinecraftPage {
    void block1() throws Exception {
        Outcome<String> door = BlockStates.turn("minecraft:oak_door[facing=north,hinge=left]", Moves.mirror(Axis.X));
        System.out.println(door.state()); // minecraft:oak_door[facing=north,hinge=right]
        System.out.println(BlockStates.turn("torch", Moves.cw(Axis.Z)).state()); // wall_torch[facing=east]
        System.out.println(BlockStates.turn("oak_slab[type=top]", Moves.cw(Axis.X)).verdict()); // nearest
    }
}
