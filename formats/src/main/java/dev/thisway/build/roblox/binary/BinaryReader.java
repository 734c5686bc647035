package dev.thisway.build.roblox.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.build.roblox.tree.RobloxDocument;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a binary model or place. Every chunk is unpacked once, so that damage is found wherever it is. */
public final class BinaryReader {
    static final String MAGIC = "<roblox!";

    /** These bytes do not survive a transfer as text. */
    static final String SIGNATURE = "\211\377\r\n\032\n";

    static final int RESERVED_BYTES = 8;
    private static final long MAX_PLAIN_BYTES = 8_000_000_000L;

    private final Path file;
    private final ByteCursor whole;
    private final List<Chunk> chunks = new ArrayList<>();
    private final List<ClassTable> tables = new ArrayList<>();
    private final Map<Integer, BinaryClass> classes = new LinkedHashMap<>();

    private BinaryReader(Path file, byte[] bytes) {
        this.file = file;
        this.whole = new ByteCursor(bytes, ByteOrder.LITTLE_ENDIAN, ByteCursor.Subject.file(file));
    }

    public static boolean recognises(byte[] head) {
        return new String(head, 0, Math.min(head.length, MAGIC.length()), ISO_8859_1).equals(MAGIC);
    }

    public static RobloxDocument read(Path file, byte[] bytes) throws BadInputException {
        return new BinaryReader(file, bytes).read();
    }

    private RobloxDocument read() throws BadInputException {
        checkSignature();
        long claimedClasses = whole.unsignedInt();
        long claimedInstances = whole.unsignedInt();
        whole.take(RESERVED_BYTES);
        InstanceTree.checkCount(file, claimedInstances);
        findChunks();
        int instances = countInstances();
        Referents referents = new Referents(instances);
        readClasses(referents);
        if (claimedClasses > tables.size() || claimedInstances > instances) {
            throw whole.fault("claims " + claimedInstances + " instances of " + claimedClasses + " classes, and holds "
                    + instances + " of " + tables.size());
        }
        InstanceTree tree = readParents(referents, instances);
        readOtherChunks();
        BinaryWriter writer = new BinaryWriter(whole.array(), chunks, List.copyOf(classes.values()));
        return new RobloxDocument(file, false, tree, tables, writer);
    }

    private void checkSignature() throws BadInputException {
        whole.take(MAGIC.length());
        if (!whole.text(SIGNATURE.length(), ISO_8859_1).equals(SIGNATURE)) {
            throw whole.fault("has a damaged signature; it may have been saved or sent as text");
        }
        int version = whole.unsignedShort();
        if (version != 0) {
            throw whole.fault("has binary version " + version + "; expected 0");
        }
    }

    private void findChunks() throws BadInputException {
        long plainBytes = 0;
        Chunk chunk;
        do {
            if (whole.remaining() == 0) {
                throw whole.fault("is cut short: it has no END chunk");
            }
            chunk = new Chunk(file, whole);
            chunks.add(chunk);
            plainBytes += chunk.plainBytes();
        } while (!chunk.tag().equals("END\0"));
        if (plainBytes > MAX_PLAIN_BYTES) {
            throw whole.fault("unpacks to " + plainBytes + " bytes, which is past the limit of " + MAX_PLAIN_BYTES);
        }
    }

    private List<Chunk> tagged(String tag) {
        List<Chunk> found = new ArrayList<>(chunks);
        found.removeIf(chunk -> !chunk.tag().equals(tag));
        return found;
    }

    /** What an INST chunk has before its referents. */
    private record ClassHeader(int id, String name, boolean isService, int rows) {
        static ClassHeader read(ByteCursor in) throws BadInputException {
            int id = in.integer();
            String name = ChunkFields.string(in);
            return new ClassHeader(id, name, in.unsignedByte() != 0, ChunkFields.count(in, Integer.BYTES));
        }
    }

    private int countInstances() throws BadInputException {
        long instances = 0;
        for (Chunk chunk : tagged("INST")) {
            instances += ClassHeader.read(chunk.open()).rows();
            InstanceTree.checkCount(file, instances);
        }
        return (int) instances;
    }

    private void readClasses(Referents referents) throws BadInputException {
        int next = 0;
        for (Chunk chunk : tagged("INST")) {
            ByteCursor in = chunk.open();
            ClassHeader header = ClassHeader.read(in);
            int[] instances = ChunkFields.referents(in, header.rows());
            for (int row = 0; row < instances.length; row++) {
                if (!referents.add(instances[row], next)) {
                    throw in.fault("is damaged: the referent " + instances[row] + " is taken");
                }
                instances[row] = next++;
            }
            BinaryClass saved = new BinaryClass(header.id(), header.rows(), header.isService(), referents);
            if (classes.put(header.id(), saved) != null) {
                throw in.fault("is damaged: the class id " + header.id() + " is taken");
            }
            tables.add(new ClassTable(header.name(), instances, saved));
        }
    }

    private InstanceTree readParents(Referents referents, int instances) throws BadInputException {
        int[] parents = new int[instances];
        int[] listed = new int[instances];
        BitSet seen = new BitSet(instances);
        int count = 0;
        for (Chunk chunk : tagged("PRNT")) {
            ByteCursor in = chunk.open();
            in.take(1);
            int[] children = ChunkFields.referents(in, ChunkFields.count(in, 2 * Integer.BYTES));
            int[] above = ChunkFields.referents(in, children.length);
            for (int i = 0; i < children.length; i++) {
                int child = referents.find(children[i]);
                int parent = referents.find(above[i]);
                if (child == InstanceTree.NONE
                        || seen.get(child)
                        || (parent == InstanceTree.NONE && !Referents.isNothing(above[i]))) {
                    throw in.fault("is damaged: it cannot put instance " + children[i] + " under " + above[i]);
                }
                seen.set(child);
                parents[child] = parent;
                listed[count++] = child;
            }
        }
        if (count < instances) {
            throw whole.fault("is damaged: it gives parents for " + count + " of its " + instances + " instances");
        }
        return new InstanceTree(file, tables, parents, listed);
    }

    private void readOtherChunks() throws BadInputException {
        for (Chunk chunk : chunks) {
            if (chunk.tag().equals("PROP")) {
                ByteCursor in = chunk.open();
                int id = in.integer();
                BinaryClass owner = classes.get(id);
                if (owner == null) {
                    throw in.fault("is damaged: no class has the id " + id);
                }
                owner.add(chunk, in);
            } else if (!chunk.tag().equals("INST") && !chunk.tag().equals("PRNT")) {
                chunk.open();
            }
        }
    }
}
