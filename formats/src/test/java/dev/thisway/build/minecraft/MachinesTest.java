package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.io.nbt.Compound;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where looks and function conflict, function wins. */
class MachinesTest {
    private static final String SHELF = """
            {size:[1,1,3],palette:[{Name:chiseled_bookshelf,Properties:{facing:north,slot_0_occupied:true}},{Name:comparator,Properties:{facing:%s}}],
             blocks:[{pos:[0,0,0],state:0,nbt:{Items:[{Slot:0b}],last_interacted_slot:0}},{pos:[0,0,2],state:1}]}""";

    /** A track runs from west to east, and a branch joins it from the south. */
    private static final String POINTS = """
            {size:[3,1,3],palette:[{Name:rail,Properties:{shape:east_west}},{Name:rail,Properties:{shape:south_east}},
              {Name:rail,Properties:{shape:north_south}},{Name:%s}],
             blocks:[{pos:[0,0,1],state:0},{pos:[1,0,1],state:1},{pos:[2,0,1],state:0},{pos:[1,0,2],state:2},{pos:[1,0,0],state:3}]}""";

    @ParameterizedTest
    @CsvSource({"north, 0", "south, 2"})
    void booksKeepTheirSlotsOnlyIfAComparatorReadsThem(String facing, int slot) throws IOException {
        Compound root = Fixtures.turn(SHELF.formatted(facing), "MX").root();
        Fixtures.assertSame(
                root.children("blocks").get(0).child("nbt"),
                "{Items:[{Slot:%db}],last_interacted_slot:%d}".formatted(slot, slot));
        assertThat(root.children("palette").get(0).child("Properties").text("slot_" + slot + "_occupied"))
                .isEqualTo("true");
    }

    /** Without a signal the game bends the points to the east or south, so Y90 keeps them and MX does not. */
    @ParameterizedTest
    @CsvSource({"lever, MX, circuits", "lever, Y180, circuits", "lever, Y90, ''", "lever, MZ, ''", "stone, MX, ''"})
    void railwayPointsThatASignalWouldSetTheOtherWayAreReported(String beside, String move, String causes)
            throws IOException {
        assertThat(Fixtures.turn(POINTS.formatted(beside), move).causes()).isEqualTo(causes);
    }
}
