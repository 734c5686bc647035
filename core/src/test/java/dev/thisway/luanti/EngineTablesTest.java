package dev.thisway.luanti;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.testing.Shared;
import dev.thisway.testing.Shared.Row;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the codes to tables measured in Luanti 5.10.0. */
class EngineTablesTest {
    private static List<Row> table(String name) {
        return Shared.table("luanti/golden/5.10.0/" + name + ".csv");
    }

    private static void assertMatrix(Orientation actual, Row row) {
        for (Axis r : Axis.values()) {
            for (Axis c : Axis.values()) {
                assertThat(actual.element(r, c)).as("%s", row).isEqualTo(row.integer("m" + r.index() + c.index()));
            }
        }
    }

    @Test
    void matrices() {
        table("facedir")
                .forEach(row -> assertMatrix(Facedir.of(row.integer("facedir")).toOrientation(), row));
        table("wallmounted").stream()
                .filter(row -> row.text("box").equals("fixed"))
                .forEach(row -> assertMatrix(
                        Wallmounted.fromParam2(row.integer("wallmounted")).toOrientation(), row));
    }

    @Test
    void everyParam2IsReadAsItIsDrawn() {
        for (Row row : table("param2_as_facedir")) {
            int param2 = row.integer("param2");
            Param2Type type = Param2Type.parse(row.text("paramtype2")).orElseThrow();
            Facedir read = type.isWallmounted()
                    ? Facedir.from(Wallmounted.fromParam2(param2).toOrientation())
                    : type.isFacedir()
                            ? Facedir.fromParam2(param2)
                            : new Facedir(FacedirAxis.POS_Y, FacedirRotation.fromParam2(param2));
            assertThat(read.value()).as("%s", row).isEqualTo(row.integer("facedir"));
        }
    }

    @Test
    void codesToDirections() {
        for (Row row : table("to_dir")) {
            if (!row.text("x").isEmpty()) {
                int param2 = row.integer("param2");
                Direction direction = switch (row.text("function")) {
                    case "facedir_to_dir" -> Facedir.fromParam2(param2).direction();
                    case "fourdir_to_dir" -> Facedir.of(param2 & 3).direction();
                    default -> Wallmounted.fromParam2(param2).direction();
                };
                assertThat(direction.toCell())
                        .isEqualTo(new Cell(row.integer("x"), row.integer("y"), row.integer("z")));
            }
        }
    }

    @Test
    void directionsToCodes() {
        for (Row row : table("from_dir")) {
            double x = row.number("x");
            double y = row.number("y");
            double z = row.number("z");
            assertThat(Facedir.fromDirection(x, z).value()).isEqualTo(row.integer("dir_to_facedir"));
            assertThat(Facedir.fromDirection6d(x, y, z).value()).isEqualTo(row.integer("dir_to_facedir_6d"));
            assertThat(Wallmounted.fromDirection(x, y, z).value()).isEqualTo(row.integer("dir_to_wallmounted"));
            assertThat(FacedirRotation.fromDirection(x, z).value()).isEqualTo(row.integer("dir_to_fourdir"));
        }
    }

    @Test
    void uprightTurnsAgreeWithPlaceSchematicApartFromItsTwoFaults() {
        for (Row row : table("schematic_param2")) {
            Param2Type type = Param2Type.parse(row.text("paramtype2")).orElseThrow();
            int param2 = row.integer("param2");
            for (int quarters = 1; quarters < 4 && !type.isTurnedMount(param2); quarters++) {
                // The engine spins degrotate nodes against the build.
                int ours = type.isDegrotate() ? -quarters : quarters;
                assertThat(type.turn(param2, Orientation.quarterTurns(Axis.Y, ours)))
                        .as("%s", row)
                        .hasValue(row.integer("rot" + 90 * quarters));
            }
        }
    }

    @Test
    void cellsMoveAsInPlaceSchematic() {
        Grid grid = new Grid(new Size(3, 2, 4), Grid.Order.XYZ);
        for (Row row : table("schematic_positions")) {
            Orientation turn = Orientation.quarterTurns(Axis.Y, row.integer("rotation") / 90);
            assertThat(turn.applyWithin(grid.size(), grid.cellAt(row.integer("index"))))
                    .isEqualTo(new Cell(row.integer("out_x"), row.integer("out_y"), row.integer("out_z")));
        }
    }
}
