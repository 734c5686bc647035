package dev.thisway.build.gltf.data;

import com.openize.drako.DataType;
import com.openize.drako.Draco;
import com.openize.drako.DracoMesh;
import com.openize.drako.DracoPointCloud;
import com.openize.drako.DrakoException;
import com.openize.drako.PointAttribute;
import dev.thisway.build.gltf.json.Damage;
import dev.thisway.build.gltf.json.JsonObject;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes plain primitives of those that Draco compressed. Compressing them again would round them again. */
public final class DracoMeshes {
    public static final String EXTENSION = "KHR_draco_mesh_compression";

    private static final int TRIANGLES = 4;

    /** The byte of a stream that says how it was coded, and its value for one that keeps the order of vertices. */
    private static final int METHOD = 8;

    private static final int IN_ORDER = 0;

    private static final Map<Integer, NumberType> TYPES = Map.of(
            DataType.INT8, NumberType.BYTE,
            DataType.UINT8, NumberType.UNSIGNED_BYTE,
            DataType.INT16, NumberType.SHORT,
            DataType.UINT16, NumberType.UNSIGNED_SHORT,
            DataType.INT32, NumberType.INT,
            DataType.UINT32, NumberType.UNSIGNED_INT,
            DataType.FLOAT32, NumberType.FLOAT);

    private final Model model;

    /** Accessors that have their data. Several primitives may name one stream, or one accessor. */
    private final Map<JsonObject, JsonObject> filledFrom = new HashMap<>();

    private DracoMeshes(Model model) {
        this.model = model;
    }

    /** Decodes the model's compressed primitives, and returns how many. One that cannot be decoded stays as it is. */
    public static int decodeAll(Model model) {
        DracoMeshes meshes = new DracoMeshes(model);
        int decoded = 0;
        boolean isAnyLeft = false;
        for (JsonObject primitive : model.primitives()) {
            if (primitive.hasExtension(EXTENSION)) {
                JsonObject view = meshes.streamOf(primitive);
                Optional<DracoPointCloud> cloud = meshes.decodeStream(primitive);
                if (cloud.isPresent()) {
                    meshes.fillIn(primitive, view, cloud.get());
                    decoded++;
                } else {
                    isAnyLeft = true;
                }
            }
        }
        if (!isAnyLeft) {
            model.undeclare(EXTENSION);
        }
        return decoded;
    }

    /** Returns a primitive's positions, compressed or not, if it has any that can be read. It stays as it is. */
    public static Optional<double[]> positionsOf(Model model, JsonObject primitive) {
        if (!primitive.object("attributes").has("POSITION")) {
            return Optional.empty();
        }
        Accessor positions =
                model.accessor(primitive.object("attributes"), "POSITION").expect(3);
        if (!primitive.hasExtension(EXTENSION)) {
            return Optional.of(positions.read());
        }
        DracoMeshes meshes = new DracoMeshes(model);
        return meshes.decodeStream(primitive).map(cloud -> {
            double[] numbers =
                    meshes.numbersOf(cloud, primitive.extension(EXTENSION).object("attributes"), "POSITION", positions);
            positions.toValues(numbers, numbers.length);
            return numbers;
        });
    }

    private JsonObject streamOf(JsonObject primitive) {
        return model.follow(primitive.extension(EXTENSION), "bufferView", "bufferViews");
    }

    private void fillIn(JsonObject primitive, JsonObject view, DracoPointCloud cloud) {
        JsonObject coded = primitive.extension(EXTENSION);
        JsonObject ids = coded.object("attributes");
        for (String name : ids.members().keySet()) {
            JsonObject attributes = primitive.object("attributes");
            if (attributes.has(name)) {
                double[] numbers = numbersOf(cloud, ids, name, model.accessor(attributes, name));
                fill(attributes, name, view, Role.VERTICES, numbers);
            }
        }
        if (cloud instanceof DracoMesh mesh) {
            double[] corners = new double[model.spend(3L * Integer.BYTES * mesh.getNumFaces()) / Integer.BYTES];
            Arrays.setAll(corners, mesh::readCorner);
            NumberType type = NumberType.forIndices(cloud.getNumPoints());
            if (primitive.has("indices")) {
                fill(primitive, "indices", view, Role.INDICES, corners);
            } else {
                primitive.set("indices", Accessor.add(model, "SCALAR", type, Role.INDICES, corners));
            }
            if (primitive.has("mode")) {
                primitive.set("mode", TRIANGLES);
            }
        }
        primitive.removeExtension(EXTENSION);
    }

    private Optional<DracoPointCloud> decodeStream(JsonObject primitive) {
        ByteBuffer coded = model.bytesOf(streamOf(primitive), false);
        byte[] bytes = new byte[model.spend(coded.limit())];
        coded.get(bytes);
        // Unless the stream lists its vertices in order, the library may number them otherwise than Google's decoder
        // does.
        if (bytes.length > METHOD && bytes[METHOD] != IN_ORDER && hasPlainVertexData(primitive)) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(Draco.decode(bytes));
        } catch (DrakoException | RuntimeException | OutOfMemoryError e) {
            // The library trusts the counts in the stream, so damage shows as any failure at all.
            return Optional.empty();
        }
    }

    private static boolean hasPlainVertexData(JsonObject primitive) {
        Set<String> coded =
                primitive.extension(EXTENSION).object("attributes").members().keySet();
        return !primitive.list("targets").isEmpty()
                || primitive.hasExtension("CESIUM_primitive_outline")
                || !coded.containsAll(primitive.object("attributes").members().keySet());
    }

    private static Damage undecodable(JsonObject place) {
        return new Damage(place.pointer() + ": its Draco data is damaged, or of a kind that cannot be decoded; "
                + "export it without compression");
    }

    private double[] numbersOf(DracoPointCloud cloud, JsonObject ids, String name, Accessor accessor) {
        PointAttribute attribute = null;
        for (int i = 0; i < cloud.getNumAttributes(); i++) {
            if (cloud.attribute(i).getUniqueId() == ids.whole(name)) {
                attribute = cloud.attribute(i);
            }
        }
        int width = accessor.components();
        NumberType type = attribute == null ? null : TYPES.get(attribute.getDataType());
        if (attribute == null || type == null || attribute.getComponentsCount() != width) {
            throw undecodable(ids);
        }
        double[] numbers = new double[model.spend((long) cloud.getNumPoints() * width * Float.BYTES) / Float.BYTES];
        try {
            ByteBuffer bytes =
                    ByteBuffer.wrap(attribute.getBuffer().getBuffer()).order(ByteOrder.LITTLE_ENDIAN);
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = type.get(
                        bytes, attribute.getBytePos(attribute.mappedIndex(i / width)) + i % width * type.bytes);
            }
        } catch (RuntimeException e) {
            throw undecodable(ids);
        }
        if (type == NumberType.FLOAT) {
            accessor.toStored(numbers, numbers.length);
        }
        return numbers;
    }

    private void fill(JsonObject holder, String member, JsonObject stream, Role role, double[] numbers) {
        JsonObject json = model.follow(holder, member, "accessors");
        JsonObject earlier = filledFrom.putIfAbsent(json, stream);
        if (stream.equals(earlier)) {
            return;
        } else if (earlier != null) {
            json = json.copy();
            holder.set(member, model.root().add("accessors", json));
        }
        Accessor stated = new Accessor(model, json);
        if (role == Role.INDICES) {
            stated.expect(1);
            double vertices = Arrays.stream(numbers).max().orElse(0) + 1;
            json.set("componentType", NumberType.forIndices((long) vertices).code);
        }
        int count = numbers.length / stated.components();
        new Accessor(model, json.set("count", count)).replace(role, numbers);
    }
}
