package dev.thisway.bench.luanti;

import dev.thisway.build.luanti.LuantiBuild;
import dev.thisway.build.luanti.Node;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import java.util.List;
import java.util.SplittableRandom;

/** A build to time: rolling ground with ores, and towers of many materials with floors, windows and stair roofs. */
public final class Town {
    private static final List<String> MATERIALS =
            List.of("wood", "brick", "cobble", "stonebrick", "sandstone", "pine_wood", "junglewood", "obsidian");
    private static final Node AIR = new Node("air", 0);
    private static final int PLOT = 24;

    private Town() {}

    public static LuantiBuild of(Size size) {
        SplittableRandom random = new SplittableRandom(1);
        return LuantiBuild.of(size, cell -> nodeAt(cell, size.y(), random));
    }

    private static Node nodeAt(Cell cell, int height, SplittableRandom random) {
        double ground = height * (0.42 + 0.06 * Math.sin(cell.x() * 0.05) * Math.cos(cell.z() * 0.04));
        if (cell.y() < ground) {
            String name = random.nextInt(100) == 0 ? "default:stone_with_coal" : "default:stone";
            return new Node(cell.y() > ground - 3 ? "default:dirt" : name, 0);
        }
        int plot = 31 * (cell.x() / PLOT) + 17 * (cell.z() / PLOT);
        int roof = height / 2 + plot * 7 % (height / 2);
        int x = cell.x() % PLOT;
        int z = cell.z() % PLOT;
        String material = MATERIALS.get(plot % MATERIALS.size());
        if (x > 17 || z > 15 || cell.y() > roof) {
            return AIR;
        } else if (cell.y() == roof) {
            return new Node("stairs:stair_" + material, x < 9 ? 1 : 3);
        } else if (x % 17 == 0 || z % 15 == 0) {
            boolean window = cell.y() % 5 > 2 && (x + z) % 4 == 1;
            return window ? new Node("xpanes:pane_flat", z % 15 == 0 ? 0 : 1) : new Node("default:" + material, 0);
        } else if (cell.y() % 5 == 1 && random.nextInt(25) == 0) {
            return new Node("stairs:stair_inner_" + material, random.nextInt(24));
        }
        return cell.y() % 5 == 0 ? new Node("default:wood", 0) : AIR;
    }
}
