package dev.thisway.generator;

import dev.thisway.generator.Formulas.Formula;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Writes the loops of every kernel to {@code target/loops}, and compiles them into the core's classes. It compiles them
 * itself because the Vector API cannot be used with {@code --release}, and draws a warning that cannot be turned off.
 */
public final class Generator {
    private static final String BULK = "dev/thisway/bulk";
    private static final String LOOP_MATH = """
            import static dev.thisway.bulk.LoopMath.*;
            import static dev.thisway.space.internal.Hardware.mulAdd;
            """;

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final Path module;
    private final Path classes;
    private final Path output;

    private Generator(Path module) {
        this.module = module;
        this.classes = module.resolve("target/classes");
        this.output = module.resolve("target/loops");
    }

    /** Takes the folder of the core module. */
    public static void main(String[] args) throws IOException {
        Generator generator = new Generator(Path.of(args[0]));
        if (generator.isStale()) {
            generator.deleteOldLoops();
            generator.compile(generator.write());
        }
    }

    private boolean isStale() throws IOException {
        Path made = classes.resolve(BULK).resolve("PlainLoops.class");
        if (!Files.exists(made)) {
            return true;
        }
        long madeAt = made.toFile().lastModified();
        try (Stream<Path> sources = Files.walk(module.resolve("src/main"))) {
            return sources.anyMatch(source -> source.toFile().lastModified() >= madeAt);
        }
    }

    /** Loops are found by name, so one that is no longer generated would go on being used. */
    private void deleteOldLoops() throws IOException {
        try (DirectoryStream<Path> old =
                Files.newDirectoryStream(classes.resolve(BULK), "{Plain,Vector,Scalar}Loops*")) {
            for (Path file : old) {
                Files.delete(file);
            }
        }
    }

    private List<Path> write() throws IOException {
        Formulas formulas = new Formulas(javac, module.resolve("src/main/java/dev/thisway/space"));
        StringBuilder plain = new StringBuilder();
        StringBuilder vector =
                new StringBuilder("static final VectorSpecies<Double> LANES = DoubleVector.SPECIES_PREFERRED;\n");
        StringBuilder scalar = new StringBuilder();
        for (MemoryKind kind : MemoryKind.values()) {
            scalar.append(CopyPrinter.print(kind));
        }
        for (Formula kernel : formulas.of(formulas.type("KernelFormulas"))) {
            String name = kernel.name().replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT);
            List<Trace> variants = Trace.of(formulas, kernel);
            plain.append(ColumnPrinter.plain(name, variants));
            vector.append(ColumnPrinter.vectorApi(name, variants));
            if (!Formulas.isMarked(kernel.tree().getModifiers(), "ColumnsOnly")) {
                Trace ofFloats = Trace.ofFloats(formulas, kernel);
                for (MemoryKind kind : MemoryKind.values()) {
                    scalar.append(InterleavedPrinter.print(
                            name + "_" + kind, kind, kind.holdsFloats() ? ofFloats : variants.get(0)));
                }
            }
        }
        return List.of(
                write("PlainLoops", LOOP_MATH, plain),
                write("VectorLoops", "import jdk.incubator.vector.*;\n", vector),
                write("ScalarLoops", LOOP_MATH, scalar));
    }

    private Path write(String name, String imports, StringBuilder members) throws IOException {
        return Files.writeString(Files.createDirectories(output).resolve(name + ".java"), """
                // Generated from dev.thisway.space.KernelFormulas.
                package dev.thisway.bulk;

                %s
                final class %s {
                %s}
                """.formatted(
                        imports, name, members.toString().indent(4)));
    }

    /** Compiles apart from the core's classes: beside them, javac would find the module and demand that it read the API. */
    private void compile(List<Path> sources) throws IOException {
        List<String> options = List.of(
                "-source",
                "17",
                "-target",
                "17",
                "-proc:none",
                "-g:none",
                "--add-modules",
                "jdk.incubator.vector",
                "-cp",
                classes.toString(),
                "-d",
                output.toString());
        StringWriter messages = new StringWriter();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            if (!javac.getTask(messages, files, null, options, null, files.getJavaFileObjectsFromPaths(sources))
                    .call()) {
                throw new IllegalStateException("the loops in " + output + " do not compile:\n" + messages);
            }
        }
        try (Stream<Path> compiled = Files.list(output.resolve(BULK))) {
            for (Path file : compiled.toList()) {
                Files.move(
                        file, classes.resolve(BULK).resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
