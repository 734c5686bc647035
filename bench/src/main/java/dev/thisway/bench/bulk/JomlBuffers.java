package dev.thisway.bench.bulk;

import java.io.File;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** JOML's loops with its own methods for direct buffers, which go through {@code Unsafe} and check no index. */
final class JomlBuffers {
    /** A second copy of the classes, so that the JIT keeps the profiles of the two styles apart. */
    private static final ClassLoader APART = new URLClassLoader(classPath(), ClassLoader.getPlatformClassLoader());

    private JomlBuffers() {}

    static List<Runnable> styles(Case work, int size, Kind kind) {
        try {
            Method here = APART.loadClass(JomlBuffers.class.getName())
                    .getDeclaredMethod("stylesHere", String.class, int.class, String.class);
            here.setAccessible(true);
            List<?> styles = (List<?>) here.invoke(null, work.name(), size, kind.name());
            return styles.stream().map(Runnable.class::cast).toList();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot load JOML a second time", e);
        }
    }

    static List<Runnable> stylesHere(String work, int size, String kind) {
        Inputs inputs =
                new Inputs(size, values -> withOwnMethods(Kind.valueOf(kind).hold(values)));
        return new JomlInterleaved(inputs).styles(Case.valueOf(work));
    }

    private static Numbers withOwnMethods(Numbers numbers) {
        return numbers instanceof Numbers.DirectDoubles doubles
                ? new Doubles(doubles.buffer)
                : new Floats(((Numbers.DirectFloats) numbers).buffer);
    }

    private static URL[] classPath() {
        List<URL> urls = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            try {
                urls.add(new File(entry).toURI().toURL());
            } catch (MalformedURLException e) {
                throw new IllegalStateException(e);
            }
        }
        return urls.toArray(URL[]::new);
    }

    private static final class Doubles extends Numbers.DirectDoubles {
        Doubles(DoubleBuffer buffer) {
            super(buffer);
        }

        @Override
        Vector3d vector(int i) {
            return new Vector3d(3 * i, buffer);
        }

        @Override
        Quaterniond quaternion(int i) {
            return new Quaterniond(4 * i, buffer);
        }

        @Override
        Matrix3d matrix(int i) {
            return new Matrix3d(9 * i, buffer);
        }

        @Override
        Matrix4x3d frame(int i, Matrix4x3d result) {
            return result.set(12 * i, buffer).assume(Matrix4x3d.PROPERTY_ORTHONORMAL);
        }

        @Override
        void store(int i, Vector3d v) {
            v.get(3 * i, buffer);
        }

        @Override
        void store(int i, Quaterniond q) {
            q.get(4 * i, buffer);
        }

        @Override
        void store(int i, Matrix3d m) {
            m.get(9 * i, buffer);
        }

        @Override
        void store(int i, Matrix4x3d m) {
            m.get(12 * i, buffer);
        }
    }

    /** JOML's doubles have fewer methods for floats. */
    private static final class Floats extends Numbers.DirectFloats {
        Floats(FloatBuffer buffer) {
            super(buffer);
        }

        @Override
        Matrix3d matrix(int i) {
            return new Matrix3d().set(9 * i, buffer);
        }

        @Override
        Matrix4x3d frame(int i, Matrix4x3d result) {
            return result.set(12 * i, buffer).assume(Matrix4x3d.PROPERTY_ORTHONORMAL);
        }

        @Override
        void store(int i, Vector3d v) {
            v.get(3 * i, buffer);
        }

        @Override
        void store(int i, Matrix3d m) {
            m.get(9 * i, buffer);
        }

        @Override
        void store(int i, Matrix4x3d m) {
            m.get(12 * i, buffer);
        }
    }
}
