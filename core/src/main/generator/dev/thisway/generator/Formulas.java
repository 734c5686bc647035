package dev.thisway.generator;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import org.jspecify.annotations.Nullable;

/** The source of every method marked {@code @Formula}, and the compiled classes of their package. */
final class Formulas {
    private static final String PACKAGE = "dev.thisway.space.";

    record Formula(Class<?> owner, MethodTree tree) {
        String name() {
            return tree.getName().toString();
        }

        List<String> parameterTypes() {
            return tree.getParameters().stream()
                    .map(parameter -> parameter.getType().toString())
                    .toList();
        }
    }

    private final List<Formula> all = new ArrayList<>();
    private final Map<String, Class<?>> types = new HashMap<>(Map.of("double", double.class, "Math", Math.class));

    Formulas(JavaCompiler javac, Path folder) throws IOException {
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
                Stream<Path> listing = Files.list(folder)) {
            List<Path> sources =
                    listing.filter(path -> path.toString().endsWith(".java")).toList();
            JavacTask task = (JavacTask)
                    javac.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
            new Collector().scan(task.parse(), null);
        }
    }

    static boolean isMarked(ModifiersTree modifiers, String annotation) {
        return modifiers.getAnnotations().stream()
                .anyMatch(tree -> tree.toString().equals("@" + annotation));
    }

    List<Formula> of(Class<?> owner) {
        return all.stream().filter(formula -> formula.owner().equals(owner)).toList();
    }

    boolean isType(String name) {
        return types.containsKey(name);
    }

    Class<?> type(String name) {
        Class<?> type = types.get(name);
        if (type == null) {
            throw new IllegalArgumentException("a formula cannot use the type " + name);
        }
        return type;
    }

    private final class Collector extends TreeScanner<@Nullable Void, @Nullable Class<?>> {
        @Override
        public @Nullable Void visitClass(ClassTree tree, @Nullable Class<?> outer) {
            String name = tree.getSimpleName().toString();
            try {
                Class<?> type = Class.forName(outer == null ? PACKAGE + name : outer.getName() + "$" + name);
                types.put(name, type);
                return super.visitClass(tree, type);
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException("the generator needs the compiled classes", e);
            }
        }

        @Override
        public @Nullable Void visitMethod(MethodTree tree, @Nullable Class<?> owner) {
            if (owner != null && isMarked(tree.getModifiers(), "Formula")) {
                all.add(new Formula(owner, tree));
            }
            return null;
        }
    }
}
