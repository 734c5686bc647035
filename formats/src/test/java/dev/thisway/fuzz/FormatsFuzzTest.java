package dev.thisway.fuzz;

import dev.thisway.build.gltf.GltfTargets;
import dev.thisway.build.luanti.LuantiTargets;
import dev.thisway.build.minecraft.EditionTargets;
import dev.thisway.build.minecraft.MinecraftTargets;
import dev.thisway.build.minecraft.world.WorldTargets;
import dev.thisway.build.roblox.RobloxTargets;
import dev.thisway.testing.FuzzSuite;
import dev.thisway.testing.FuzzTarget;
import java.util.List;
import java.util.stream.Stream;

public final class FormatsFuzzTest extends FuzzSuite {
    @Override
    public List<FuzzTarget> targets() {
        return Stream.of(
                        RobloxTargets.ALL,
                        PrefabTargets.ALL,
                        MinecraftTargets.ALL,
                        EditionTargets.ALL,
                        WorldTargets.ALL,
                        GltfTargets.ALL,
                        LuantiTargets.ALL,
                        TextTargets.ALL)
                .flatMap(List::stream)
                .toList();
    }
}
