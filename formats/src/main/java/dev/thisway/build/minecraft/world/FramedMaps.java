package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.entities.Entity;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The numbers of the maps that hang in frames, gathered by all threads. */
final class FramedMaps {
    private final Set<Integer> numbers = ConcurrentHashMap.newKeySet();

    void addFrom(Compound entity) {
        if (Entity.idOf(entity).endsWith("item_frame")) {
            Compound item = entity.child("Item");
            Object number = item.has("tag")
                    ? item.child("tag").get("map")
                    : item.child("components").get("minecraft:map_id");
            if (number instanceof Number map) {
                numbers.add(map.intValue());
            }
        }
    }

    boolean contains(int number) {
        return numbers.contains(number);
    }
}
