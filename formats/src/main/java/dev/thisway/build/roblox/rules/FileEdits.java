package dev.thisway.build.roblox.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.RobloxDocument;
import java.util.ArrayList;
import java.util.List;

/** The changes to a whole file. */
final class FileEdits {
    private final RobloxScene scene;
    private final List<TableEdits> byTable = new ArrayList<>();

    FileEdits(RobloxScene scene) {
        this.scene = scene;
        for (ClassTable table : scene.document().tables()) {
            byTable.add(new TableEdits(table));
        }
    }

    TableEdits ofTable(int index) {
        return byTable.get(index);
    }

    TableEdits of(int instance) {
        return byTable.get(scene.tree().table(instance));
    }

    void set(int instance, NumberColumn column, double[] value) {
        of(instance).set(column, scene.row(instance), value);
    }

    void setText(int instance, String property, byte[] text) {
        of(instance).setText(property, scene.row(instance), text);
    }

    void rename(int instance, String name) throws BadInputException {
        if (!name.equals(scene.name(instance))) {
            setText(instance, "Name", name.getBytes(UTF_8));
        }
    }

    RobloxDocument toDocument() {
        List<ClassTable> tables = new ArrayList<>();
        for (TableEdits edits : byTable) {
            tables.add(edits.toTable());
        }
        return scene.document().with(tables);
    }
}
