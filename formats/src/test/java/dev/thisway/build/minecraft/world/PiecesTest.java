package dev.thisway.build.minecraft.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PiecesTest {
    private static final List<String> ROTATIONS =
            List.of("NONE", "CLOCKWISE_90", "CLOCKWISE_180", "COUNTERCLOCKWISE_90");
    private static final Cell LAST = new Cell(8, 4, 27);

    /** Where the game puts a template's cell. */
    private static Cell placed(Cell cell, boolean isMirrored, String rotation, Cell pivot, Cell position) {
        int x = (isMirrored ? -cell.x() : cell.x()) - pivot.x();
        int z = cell.z() - pivot.z();
        Cell turned = switch (rotation) {
            case "CLOCKWISE_90" -> new Cell(-z, cell.y(), x);
            case "CLOCKWISE_180" -> new Cell(-x, cell.y(), -z);
            case "COUNTERCLOCKWISE_90" -> new Cell(z, cell.y(), -x);
            default -> new Cell(x, cell.y(), z);
        };
        return turned.plus(pivot).plus(position);
    }

    @ParameterizedTest
    @CsvSource({
        "Pos,rotation,'',0,0,false",
        "TP,Rot,minecraft:underwater_ruin/warm_1,0,0,false",
        "TP,Rot,minecraft:igloo/top,3,5,false",
        "TP,Rot,minecraft:shipwreck/with_mast,4,15,false",
        "TP,Rotation,minecraft:ruined_portal/portal_1,4,14,false",
        "TP,Rotation,minecraft:ruined_portal/portal_1,4,14,true"
    })
    void theGameWouldWorkOutTheTurnedBox(String prefix, String key, String template, int x, int z, boolean isMirrored) {
        Cell pivot = new Cell(x, 0, z);
        Cell position = new Cell(100, 60, -37);
        Coordinates.Keys keys = Coordinates.Keys.of(prefix);
        for (String rotation : ROTATIONS) {
            Cell first = placed(Cell.ORIGIN, isMirrored, rotation, pivot, position);
            Cell last = placed(LAST, isMirrored, rotation, pivot, position);
            Box box = Box.spanning(first, last);
            int[] corners = {
                box.min().x(),
                box.min().y(),
                box.min().z(),
                box.max().x(),
                box.max().y(),
                box.max().z()
            };
            Compound piece =
                    keys.write(Compound.of(Map.of(key, rotation, "Template", template, "BB", corners)), position);
            for (Orientation turn : MadeWorld.upright()) {
                Compound turned = Pieces.turn(piece, new LandTurn(turn, Cell.ORIGIN));
                Cell newFirst = placed(Cell.ORIGIN, isMirrored, turned.text(key), pivot, keys.require(turned));
                Cell newLast = placed(LAST, isMirrored, turned.text(key), pivot, keys.require(turned));
                assertThat(Box.spanning(newFirst, newLast))
                        .isEqualTo(Box.spanning(MadeWorld.imageOf(first, turn), MadeWorld.imageOf(last, turn)))
                        .isEqualTo(Pieces.boxOf(turned));
                if (!turn.isMirror()) {
                    assertThat(newFirst).isEqualTo(MadeWorld.imageOf(first, turn));
                }
            }
        }
    }
}
