package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.look.Shape;
import dev.thisway.build.minecraft.blocks.DrawnPoses;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.cube.Direction;
import dev.thisway.space.Vec3;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockLooksTest {
    private static final int CORNERS_A_BOX = Shape.CUBE.corners().size();

    private static final DrawnPoses POSES = new DrawnPoses(new RuleBook(List.of(), List.of()));

    private static Solid solidOf(Shape shape) {
        List<Vec3> corners = shape.corners();
        StringBuilder boxes = new StringBuilder();
        for (int start = 0; start < corners.size(); start += CORNERS_A_BOX) {
            Shape box = new Shape(corners.subList(start, start + CORNERS_A_BOX));
            for (int side : new int[] {1, 3, 5, 0, 2, 4}) {
                Direction direction = Direction.ofIndex(side);
                boxes.append(0.5 + direction.sign() * box.reach(direction)).append(' ');
            }
        }
        return Solid.parse(boxes.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"oak_stairs", "stone_slab", "oak_door", "iron_trapdoor", "glass_pane", "furnace", "air"})
    void everyStateHasTheGamesOwnOutline(String id) {
        assertThat(GameData.BLOCKS.get(id).states().values())
                .isNotEmpty()
                .allSatisfy(state -> assertThat(
                                solidOf(BlockLooks.lookOf(state.state(), POSES).body()))
                        .as("%s", state.state())
                        .isSameAs(state.outline()));
    }
}
