package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.Document;
import dev.thisway.build.roblox.tree.Table;
import dev.thisway.build.roblox.tree.Tree;
import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A document as a world: which instances are parts, models and so on, what they are called, and where they are. */
public final class Scene {
    private static final Set<String> SERVICES =
            Set.of("Workspace", "Lighting", "ReplicatedStorage", "ServerStorage", "ServerScriptService", "StarterPack");

    private final Document document;
    private final Tree tree;
    private final Family[] families;
    private final @Nullable Property[] frames;
    private final @Nullable Property[] sizes;
    private final Map<Integer, Integer> meshes = new HashMap<>();

    /** Reads every part's frame and size, so that describing the scene cannot fail later. */
    public Scene(Document document) throws BadInputException {
        this.document = document;
        this.tree = document.tree();
        this.families = new Family[document.tables().size()];
        this.frames = new Property[families.length];
        this.sizes = new Property[families.length];
        for (int index = 0; index < families.length; index++) {
            Table table = document.tables().get(index);
            Family family = Family.of(table);
            families[index] = family;
            if (family == Family.PART || family == Family.TERRAIN || family == Family.ATTACHMENT) {
                frames[index] = Property.of(table, Rule.of(table.className(), Family.PART, "CFrame"));
            }
            if (family == Family.PART) {
                sizes[index] = Property.of(table, Rule.of(table.className(), family, "size"));
            }
        }
        for (int mesh : all(Family.MESH)) {
            meshes.put(tree.parent(mesh), mesh);
        }
    }

    public Document document() {
        return document;
    }

    Tree tree() {
        return tree;
    }

    /** Returns whether a service is among the roots. */
    public boolean isPlace() {
        for (int root : roots()) {
            if (isService(root)) {
                return true;
            }
        }
        return false;
    }

    boolean isService(int instance) {
        return SERVICES.contains(className(instance));
    }

    List<Integer> roots() {
        List<Integer> roots = new ArrayList<>();
        while (roots.size() < tree.size() && tree.parent(tree.topDown(roots.size())) == Tree.NONE) {
            roots.add(tree.topDown(roots.size()));
        }
        return roots;
    }

    /** Returns {@link Family#OTHER} for no instance. */
    Family family(int instance) {
        return instance == Tree.NONE ? Family.OTHER : families[tree.table(instance)];
    }

    /** Returns every part, class by class. The terrain is none. */
    public int[] parts() {
        return all(Family.PART);
    }

    /** Returns every instance of a family, class by class. */
    int[] all(Family family) {
        return where(index -> families[index] == family);
    }

    int[] all(String... classNames) {
        List<String> wanted = List.of(classNames);
        return where(index -> wanted.contains(document.tables().get(index).className()));
    }

    private int[] where(IntPredicate tableIndex) {
        int count = 0;
        for (int index = 0; index < families.length; index++) {
            count += tableIndex.test(index) ? document.tables().get(index).rows() : 0;
        }
        int[] instances = new int[count];
        for (int index = 0, at = 0; index < families.length; index++) {
            Table table = document.tables().get(index);
            if (tableIndex.test(index)) {
                table.copyInstances(instances, at);
                at += table.rows();
            }
        }
        return instances;
    }

    Table table(int instance) {
        return document.tableOf(instance);
    }

    int row(int instance) {
        return tree.row(instance);
    }

    public String className(int instance) {
        return table(instance).className();
    }

    int reference(int instance, String property) throws BadInputException {
        return table(instance).reference(property, row(instance));
    }

    String name(int instance) throws BadInputException {
        String name = table(instance).text("Name", row(instance));
        return name.isEmpty() ? className(instance) : name;
    }

    /** Returns the names from a root down, joined by dots as Roblox's {@code GetFullName} does. */
    public String path(int instance) throws BadInputException {
        Deque<String> names = new ArrayDeque<>();
        for (int at = instance; at != Tree.NONE; at = tree.parent(at)) {
            names.push(name(at));
        }
        return String.join(".", names);
    }

    /** Reads the CFrame of a part, the terrain or an attachment, and returns false if there is none. */
    boolean readFrame(int instance, double[] into) {
        Property frame = frames[tree.table(instance)];
        return frame != null && frame.read(row(instance), into);
    }

    boolean readSize(int part, double[] into) {
        Property size = sizes[tree.table(part)];
        return size != null && size.read(row(part), into);
    }

    /** Returns the CFrame of a part, the terrain or an attachment, unless it is unreadable or not finite. */
    public Optional<Affine> frame(int instance) {
        double[] frame = new double[ValueType.FRAME.width()];
        return readFrame(instance, frame) ? Frames.toAffine(frame) : Optional.empty();
    }

    /** Returns a part's size, unless it is unreadable. */
    public Optional<Vec3> size(int part) {
        double[] size = new double[ValueType.VECTOR.width()];
        return readSize(part, size) ? Optional.of(new Vec3(size[0], size[1], size[2])) : Optional.empty();
    }

    /** Returns the instance in whose frame an attachment is given, or {@link Tree#NONE} for the world. */
    int holder(int attachment) {
        int above = tree.parent(attachment);
        while (above != Tree.NONE && !family(above).holdsAttachments()) {
            above = tree.parent(above);
        }
        return above;
    }

    /** Returns where a part, an attachment, the terrain or a model's pivot is, if the file says. */
    Optional<Affine> worldFrame(int instance) throws BadInputException {
        if (instance == Tree.NONE) {
            return Optional.of(Affine.IDENTITY);
        }
        return switch (family(instance)) {
            case WORKSPACE -> Optional.of(pivot(instance).orElse(Affine.IDENTITY));
            case MODEL -> pivot(instance);
            case ATTACHMENT ->
                worldFrame(holder(instance)).flatMap(outer -> frame(instance).map(f -> f.then(outer)));
            default -> frame(instance);
        };
    }

    /** Returns what Roblox's {@code GetPivot} does for a part or a model, if the file says. */
    Optional<Affine> pivot(int instance) throws BadInputException {
        int part = family(instance) == Family.PART ? instance : reference(instance, "PrimaryPart");
        if (family(part) != Family.PART) {
            return savedFrame(instance, "WorldPivotData");
        }
        return frame(part).map(savedFrame(part, "PivotOffset").orElse(Affine.IDENTITY)::then);
    }

    /** Returns a frame that an instance has, unless it is unreadable or not finite. */
    Optional<Affine> savedFrame(int instance, String property) throws BadInputException {
        return numbers(instance, property, ValueType.FRAME).flatMap(Frames::toAffine);
    }

    /** Returns the mesh that a part is drawn as, or {@link Tree#NONE}. */
    int meshOf(int part) {
        return meshes.isEmpty() ? Tree.NONE : meshes.getOrDefault(part, Tree.NONE);
    }

    /** Returns a mesh's scale and offset within its part. */
    Affine meshFrame(int mesh) throws BadInputException {
        return new Affine(vector(mesh, "Offset", Vec3.ZERO), Matrix3.ofDiagonal(vector(mesh, "Scale", Vec3.ONE)));
    }

    private Vec3 vector(int instance, String property, Vec3 ifAbsent) throws BadInputException {
        return numbers(instance, property, ValueType.VECTOR)
                .map(value -> new Vec3(value[0], value[1], value[2]))
                .filter(Vec3::isFinite)
                .orElse(ifAbsent);
    }

    Optional<double[]> numbers(int instance, String property, ValueType type) throws BadInputException {
        Column column = table(instance).column(property, type);
        if (!column.has(row(instance))) {
            return Optional.empty();
        }
        double[] value = new double[type.width()];
        column.read(row(instance), value);
        return Optional.of(value);
    }
}
