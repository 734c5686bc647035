package dev.thisway.build.roblox.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.Document;
import dev.thisway.build.roblox.tree.Table;
import java.util.ArrayList;
import java.util.List;

/** The changes to a whole file. */
final class FileEdits {
    private final Scene scene;
    private final List<Edits> byTable = new ArrayList<>();

    FileEdits(Scene scene) {
        this.scene = scene;
        for (Table table : scene.document().tables()) {
            byTable.add(new Edits(table));
        }
    }

    Edits ofTable(int index) {
        return byTable.get(index);
    }

    Edits of(int instance) {
        return byTable.get(scene.tree().table(instance));
    }

    void set(int instance, Column column, double[] value) {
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

    Document toDocument() {
        List<Table> tables = new ArrayList<>();
        for (Edits edits : byTable) {
            tables.add(edits.toTable());
        }
        return scene.document().with(tables);
    }
}
