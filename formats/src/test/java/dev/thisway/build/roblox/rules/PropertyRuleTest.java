package dev.thisway.build.roblox.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.roblox.binary.BinaryReader;
import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PropertyRuleTest {
    /** Written only by other tools. */
    private static final Set<String> NOT_FROM_STUDIO = Set.of("Position", "Orientation", "Rotation");

    /** Newer than the sample, or no longer saved. */
    private static final Set<String> OF_OTHER_YEARS =
            Set.of("ListenerCFrame", "PrimaryAxis", "SecondaryAxis", "LinearImpulse", "VectorForce");

    /** Of the joints, only the motors have these. */
    private static final Set<String> MOTORS_ONLY = Set.of("DesiredAngle", "CurrentAngle", "BaseAngle");

    @Test
    void everyRuleNamesAPropertyThatStudioSavesInThatType() throws IOException {
        Path file = Shared.path("roblox/samples/all-classes.rbxl");
        int checked = 0;
        for (ClassTable table :
                BinaryReader.read(file, Files.readAllBytes(file)).tables()) {
            ClassFamily family = ClassFamily.of(table);
            for (PropertyRule rule : PropertyRule.of(table.className(), family).values()) {
                boolean optional = family == ClassFamily.JOINT
                        ? MOTORS_ONLY.contains(rule.name())
                        : family.holdsAttachments() && NOT_FROM_STUDIO.contains(rule.name());
                for (String name : rule.isRange() ? rule.names() : List.of(rule.name())) {
                    assertThat(table.has(name) || optional || OF_OTHER_YEARS.contains(name))
                            .as("%s.%s", table.className(), name)
                            .isTrue();
                    assertThat(table.column(name, rule.kind().type()).isReadable())
                            .as("%s.%s", table.className(), name)
                            .isTrue();
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(200);
    }
}
