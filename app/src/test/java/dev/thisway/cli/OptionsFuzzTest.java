package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.code.CodeSystem;
import dev.thisway.roblox.CFrame;
import dev.thisway.testing.FuzzSuite;
import dev.thisway.testing.FuzzTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fuzzes the values of options. An input's first byte picks the place in a command that the rest is put in. */
public final class OptionsFuzzTest extends FuzzSuite {
    /** No place takes a file's name, so the fuzzer can neither read nor write one. */
    private record Place(String command, String seed) {}

    /** This first byte sends the rest to the library's reader of CFrames, which no option uses. */
    private static final char CFRAME = 'C';

    private static final List<Place> PLACES = Stream.concat(
                    Stream.of(CodeSystem.values())
                            .map(system -> new Place(
                                    "code " + system + " -- ",
                                    system.all().get(1).label())),
                    Stream.of(
                            new Place("inspect hut.rbxm --cw=", "x:37,5°"),
                            new Place("inspect house.mts --ccw=", "-270"),
                            new Place("inspect cottage.schem --mirror=", "east-west"),
                            new Place("inspect hut.rbxm --move=", "1, -2.5, 3e2"),
                            new Place("inspect hut.rbxm --cw y --pivot=", "1,2,3"),
                            new Place("inspect hut.rbxm --cw y --only=", "Hut.Door"),
                            new Place("inspect house.mts --cw x --assume=", "default:*=facedir"),
                            new Place("inspect shed.tts --mirror x --assume=", "cntDeskWoodFull=prop:2,1,1"),
                            new Place("inspect cottage.schem --cw x --assume=", "*=directions facing"),
                            new Place("code facedir 1 --cw x --to 4dir --allow=", "nearest,all"),
                            new Place("code facedir 1 --allow all --cw=", "x:45"),
                            new Place("code 7dtd 1 --next --among=", "0-3,8,Basic90"),
                            new Place("code 7dtd --word -- ", "0x10001"),
                            new Place("code 7dtd 1 --mirror x --size=", "3,2,1"),
                            new Place("convert --to unity 1,2,3 --from=", "blender:ZXY"),
                            new Place("convert --from ros --to unity 1,2,3 --scale=", "0,01")))
            .toList();

    @Override
    public List<FuzzTarget> targets() {
        return List.of(new FuzzTarget("options", scratch -> seeds(), OptionsFuzzTest::reads));
    }

    private static List<byte[]> seeds() {
        return Stream.concat(
                        IntStream.range(0, PLACES.size())
                                .mapToObj(i -> (char) i + PLACES.get(i).seed()),
                        Stream.of(CFRAME + "1, -2.5, 3e2, 1, 0, 0, 0 1 0 0 0 1"))
                .map(seed -> seed.getBytes(UTF_8))
                .toList();
    }

    private static boolean reads(byte[] input, Path scratch) throws IOException {
        if (input.length == 0) {
            return false;
        }
        String text = new String(input, 1, input.length - 1, UTF_8);
        return input[0] == CFRAME
                ? FuzzTarget.refusingArguments((whole, unused) -> CFrame.parse(text) != null)
                        .reads(input, scratch)
                : runs(PLACES.get(Math.floorMod(input[0], PLACES.size())).command(), text);
    }

    private static boolean runs(String command, String text) {
        List<Object> words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.add(words.remove(words.size() - 1) + text);
        if (command.startsWith("inspect")) {
            words.set(
                    1,
                    Path.of(
                            System.getProperty("thisway.root"),
                            "examples",
                            words.get(1).toString()));
        }
        Run run = Run.with(words.toArray());
        assertThat(run.out() + run.err())
                .doesNotContain("a fault in thisway", "\tat ")
                .doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]");
        return run.exit() == 0;
    }
}
