package dev.thisway;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.thisway.build.roblox.Only;
import dev.thisway.build.roblox.Pivot;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Dependencies point one way. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.thisway");

    private static final List<String> GAMES =
            List.of("build.luanti", "build.sevendays", "build.roblox", "build.minecraft", "build.gltf");

    /** A package may use those of earlier layers only. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("cube"),
            List.of("space"),
            List.of("engine", "rig"),
            List.of("bulk"),
            List.of("roblox", "xna", "luanti", "sevendays"),
            List.of("code"),
            List.of("build"),
            List.of("games"),
            List.of("files"),
            List.of("text"),
            List.of("view"),
            List.of("cli"));

    /** Every game may take these. They lie with Roblox because released programs import them from there. */
    private static final DescribedPredicate<JavaClass> SHARED_OPTIONS = belongToAnyOf(Pivot.class, Only.class);

    private static final int CORE_LAYERS = 6;

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "dev.thisway." + name + "..").toArray(String[]::new);
    }

    private static String[] layers(int from, int to) {
        return packages(LAYERS.subList(from, to).stream().flatMap(List::stream));
    }

    @Test
    void noLayerUsesALaterOne() {
        classes().should().resideInAnyPackage(layers(0, LAYERS.size())).check(PRODUCT);
        for (int next = 1; next < LAYERS.size(); next++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(layers(0, next))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(layers(next, LAYERS.size()))
                    .check(PRODUCT);
        }
    }

    @Test
    void onlyTheFrontDoorKnowsMoreThanOneGame() {
        for (String game : GAMES) {
            noClasses()
                    .that()
                    .resideInAPackage("dev.thisway.build..")
                    .and()
                    .resideOutsideOfPackages(packages(Stream.of(game)))
                    .should()
                    .dependOnClassesThat(
                            resideInAnyPackage(packages(Stream.of(game))).and(not(SHARED_OPTIONS)))
                    .check(PRODUCT);
        }
    }

    @Test
    void theCoreDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAnyPackage(layers(0, CORE_LAYERS))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.nio.channels..", "java.net..")
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.thisway.(**)").should().beFreeOfCycles().check(PRODUCT);
    }
}
