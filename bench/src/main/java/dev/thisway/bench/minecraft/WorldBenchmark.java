package dev.thisway.bench.minecraft;

import dev.thisway.bench.Stopwatch;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.nbt.NbtFile;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * A quarter turn of a world as a whole command, beside only inflating and deflating its chunks, and beside a program
 * that rewrites them with Hephaistos and turns nothing. Needs GNU time, the folder {@code shared} and 4 GB of disk.
 * The arguments, if any, are the worlds' sizes in regions.
 */
public final class WorldBenchmark {
    private static final String SAMPLE = "../shared/minecraft/worlds/samples/terrain-1.17.1";
    private static final String PEER = "../shared/performance/peers/RewriteRegions.java";
    private static final int SECTOR = 4096;
    private static final int SLOTS = 1024;
    private static final int PREFIX = 5;
    private static final int MOST_REGIONS_FOR_PEER = 20;

    private record Cost(double seconds, double processorSeconds, long megabytes) {}

    private WorldBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Stopwatch.inCheckout("bench/target/world"))
                .toAbsolutePath();
        List<byte[]> chunks = naturalChunks();
        Path region = Files.write(folder.resolve("region"), regionOf(chunks));
        double floor = Math.min(floorOfARegion(chunks), floorOfARegion(chunks));
        System.out.println(
                "chunks, clock s, processor s, times the floor, peak MB, peer's clock s, its processor s, times as fast");
        for (String size : args.length == 0 ? new String[] {"2", "20", "196"} : args) {
            int regions = Integer.parseInt(size);
            Path world = worldOf(folder.resolve("world"), region, regions);
            Path out = folder.resolve("out");
            Cost ours = measure(folder, Stopwatch.thisway("turn", world.toString(), "--cw", "y", "-o", out.toString()));
            Stopwatch.delete(out);
            Cost peer = regions > MOST_REGIONS_FOR_PEER
                    ? new Cost(Double.NaN, Double.NaN, 0)
                    : measure(folder, peerOn(world));
            System.out.printf(
                    Locale.ROOT,
                    "%d, %.1f, %.1f, %.2f, %d, %.1f, %.1f, %.1f%n",
                    regions * SLOTS,
                    ours.seconds,
                    ours.processorSeconds,
                    ours.processorSeconds / (regions * floor),
                    ours.megabytes,
                    peer.seconds,
                    peer.processorSeconds,
                    peer.seconds / ours.seconds);
        }
    }

    /** Returns the sample's finished chunks as they are stored. */
    private static List<byte[]> naturalChunks() throws IOException {
        List<byte[]> chunks = new ArrayList<>();
        try (Stream<Path> files = Files.list(Stopwatch.inCheckout(SAMPLE).resolve("region"))) {
            for (Path file : files.sorted().toList()) {
                ByteBuffer region = ByteBuffer.wrap(Files.readAllBytes(file));
                for (int slot = 0; slot < Math.min(SLOTS, region.limit()); slot++) {
                    int start = SECTOR * (region.getInt(Integer.BYTES * slot) >>> Byte.SIZE);
                    if (start > 0) {
                        chunks.add(Arrays.copyOfRange(
                                region.array(), start + PREFIX, start + Integer.BYTES + region.getInt(start)));
                    }
                }
            }
        }
        List<byte[]> finished = new ArrayList<>();
        for (byte[] chunk : chunks) {
            NbtFile tags = NbtFile.read(chunk, ByteOrder.BIG_ENDIAN, ByteCursor.Subject.file(Path.of(SAMPLE)));
            if (tags.root().child("Level").text("Status").equals("full")) {
                finished.add(chunk);
            }
        }
        return finished;
    }

    /** Fills a region by repeating the chunks. They name their old places, which costs neither program anything. */
    private static byte[] regionOf(List<byte[]> chunks) {
        ByteBuffer region = ByteBuffer.allocate(16 * SLOTS * SECTOR);
        int sector = 2;
        for (int slot = 0; slot < SLOTS; slot++) {
            byte[] chunk = chunks.get(slot % chunks.size());
            int sectors = (PREFIX + chunk.length + SECTOR - 1) / SECTOR;
            region.putInt(Integer.BYTES * slot, sector << Byte.SIZE | sectors);
            region.position(sector * SECTOR)
                    .putInt(chunk.length + 1)
                    .put((byte) 2)
                    .put(chunk);
            sector += sectors;
        }
        return Arrays.copyOf(region.array(), sector * SECTOR);
    }

    private static Path worldOf(Path world, Path region, int count) throws IOException {
        Stopwatch.delete(world);
        Path regions = Files.createDirectories(world.resolve("region"));
        for (int i = 0; i < count; i++) {
            Files.createLink(regions.resolve("r." + i % 14 + "." + i / 14 + ".mca"), region);
        }
        return world;
    }

    /** Returns the processor seconds to inflate a region's chunks and deflate them at the game's level. */
    private static double floorOfARegion(List<byte[]> chunks) throws IOException {
        Inflater inflater = new Inflater();
        Deflater deflater = new Deflater();
        byte[] plain = new byte[1 << 20];
        byte[] packed = new byte[1 << 20];
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        for (int slot = 0; slot < SLOTS; slot++) {
            inflater.reset();
            inflater.setInput(chunks.get(slot % chunks.size()));
            deflater.reset();
            try {
                deflater.setInput(plain, 0, inflater.inflate(plain));
            } catch (DataFormatException e) {
                throw new IOException(e);
            }
            deflater.finish();
            deflater.deflate(packed);
        }
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
    }

    private static List<String> peerOn(Path world) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Stopwatch.inCheckout(PEER).toString(),
                world.resolve("region").toString(),
                "1");
    }

    private static Cost measure(Path folder, List<String> command) throws IOException {
        Path figures = folder.resolve("figures");
        List<String> timed = new ArrayList<>(List.of("/usr/bin/time", "-f", "%e %U %S %M", "-o", figures.toString()));
        timed.addAll(command);
        Stopwatch.bestMillis(1, folder.resolve("out"), timed);
        double[] numbers = Stream.of(Files.readString(figures).strip().split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Cost(numbers[0], numbers[1] + numbers[2], (long) numbers[3] / 1024);
    }
}
