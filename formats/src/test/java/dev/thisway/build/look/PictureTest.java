package dev.thisway.build.look;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.luanti.LuantiBuild;
import dev.thisway.build.luanti.Node;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Size;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureTest {
    private static final int ALL = Integer.MAX_VALUE;
    private static final int A_FACE = 2;
    private static final int A_BOX = 6 * A_FACE;

    private static Appearance nodes(Size size, Function<Cell, String> nameAt) throws IOException {
        return Comparison.appearanceOf(LuantiBuild.of(size, cell -> new Node(nameAt.apply(cell), 0)));
    }

    private static int triangles(Picture picture) {
        return picture.batches().stream()
                .mapToInt(batch ->
                        batch.style().shape().triangles() * batch.copies().remaining() / 4)
                .sum();
    }

    @Test
    void aMillionSolidCellsShowOnlyTheirOutside() throws IOException {
        Picture picture = Picture.of(nodes(new Size(100, 100, 100), cell -> "default:stone"), ALL, ALL);
        assertThat(triangles(picture)).isEqualTo(6 * 100 * 100 * A_FACE);
        assertThat(picture.max().minus(picture.min())).isEqualTo(new Vec3(100, 100, 100));
        assertThat(picture.leftOut()).isZero();
    }

    @Test
    void aCutIsClosedAtItsTop() throws IOException {
        Picture picture = Picture.of(nodes(new Size(3, 4, 5), cell -> "default:stone"), 2, ALL);
        assertThat(triangles(picture)).isEqualTo(2 * (3 * 5 + 3 * 2 + 5 * 2) * A_FACE);
    }

    @ParameterizedTest
    @CsvSource({
        "default:stone,default:dirt,10",
        "default:stone,default:glass,11",
        "default:glass,default:glass,10",
        "default:stone,air,6"
    })
    void aFaceIsHiddenByWhatCannotBeSeenThrough(String one, String other, int faces) throws IOException {
        Appearance pair = nodes(new Size(2, 1, 1), cell -> cell.x() == 0 ? one : other);
        assertThat(triangles(Picture.of(pair, ALL, ALL))).isEqualTo(faces * A_FACE);
    }

    @Test
    void fencesReachForEachOther() throws IOException {
        Appearance fence = nodes(new Size(3, 1, 1), cell -> "default:fence_wood");
        int posts = 3;
        int rails = 4 * 2;
        assertThat(triangles(Picture.of(fence, ALL, ALL))).isEqualTo((posts + rails) * A_BOX);
    }

    @Test
    void pastItsLimitItLeavesOutTheLowestBlocksAndCountsThem() throws IOException {
        Appearance apart = nodes(new Size(1, 20, 1), cell -> cell.y() % 2 == 0 ? "default:stone" : "air");
        Picture picture = Picture.of(apart, ALL, 3 * A_BOX);
        assertThat(triangles(picture)).isEqualTo(3 * A_BOX);
        assertThat(picture.leftOut()).isEqualTo(7);
        assertThat(picture.batches().get(0).copies().get(2)).isEqualTo(18.5f);
    }

    @ParameterizedTest
    @CsvSource({"-4,10", "400000000,12"})
    void aListOfCellsIsDrawnHoweverFarItSpreads(int x, int faces) {
        Layout layout = new Layout.Sparse(new int[] {-5, 7, 2, x, 7, 2});
        Appearance cells = Appearance.of(
                Compass.Y_UP_Z_NORTH, Blocks.of(layout, cell -> "stone"), name -> Look.of(name, "", Shape.CUBE));
        assertThat(triangles(Picture.of(cells, ALL, ALL))).isEqualTo(faces * A_FACE);
    }

    @Test
    void coloursComeFromTheWordsOfNames() {
        assertThat(Colour.fromName("minecraft:oak_leaves")).isEqualTo(Colour.fromName("default:aspen_leaves"));
        assertThat(Colour.fromName("brickShapes:cube")).isEqualTo(Colour.fromName("default:brick"));
        assertThat(Colour.fromName("minecraft:light_gray_wool")).isNotEqualTo(Colour.fromName("wool:gray"));
        assertThat(Colour.fromName("mymod:glass").isClear()).isTrue();
        assertThat(Colour.fromName("mymod:foo")).isNotEqualTo(Colour.fromName("mymod:qux"));
    }
}
