package app.lote.ui.preview;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.PagePicture;
import app.lote.model.sheet.Table;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Tone;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/** Frames on a PDF's page: the columns that are chosen or in question, each with its use, and the lines that were not read. */
record PageMarks(ShownTable shown, Function<Field, Message> labels, Texts texts) {
    private static final double MARGIN = 1.5;
    private static final double TAG_HEIGHT = 14;
    private static final double TAG_LETTER_WIDTH = 6;

    /** @param scale the pixels on the screen to a point of the page */
    List<Node> on(PagePicture picture, double scale) {
        List<Node> marks = new ArrayList<>();
        Map<String, Label> tags = new LinkedHashMap<>();
        for (PagePicture.Area area : picture.areas()) {
            ShownTable table = tableOf(area.row());
            boolean asked = table.inQuestion().contains(area.column());
            String use = asked ? table.table().letter(area.column()) + "?" : useOf(table, area.column());
            if (area.column() == PagePicture.Area.NOT_READ) {
                marks.add(frame(area, scale, Tone.BAD));
            } else if (!use.isEmpty()) {
                Tone tone = asked ? Tone.DOUBTFUL : Tone.BUSY;
                Node frame = frame(area, scale, tone);
                marks.add(frame);
                tags.putIfAbsent(use, tag(use, frame, tone, tags.values()));
            }
        }
        marks.addAll(tags.values());
        return marks;
    }

    private ShownTable tableOf(int row) {
        List<Table> tables = shown.preview().layout().tables();
        int index = tables.size() - 1;
        while (index > 0 && tables.get(index).rows().first() > row) {
            index--;
        }
        return new ShownTable(shown.preview(), index);
    }

    private String useOf(ShownTable table, int column) {
        Stream<Message> fields = Field.ALL.stream()
                .filter(field -> table.table().columnsOf(field).contains(column))
                .map(labels);
        Stream<Message> terms = ListTerm.ALL.stream()
                .filter(term -> table.table().columnsOf(term).contains(column))
                .map(ListTerm::label);
        return Stream.concat(fields, terms).map(texts::get).collect(Collectors.joining(" + "));
    }

    private static Node frame(PagePicture.Area area, double scale, Tone tone) {
        Pane frame = new Pane();
        frame.getStyleClass().add("page-mark");
        tone.applyTo(frame);
        frame.setManaged(false);
        frame.resizeRelocate(
                area.left() * scale - MARGIN,
                area.top() * scale,
                (area.right() - area.left()) * scale + 2 * MARGIN,
                (area.bottom() - area.top()) * scale);
        return frame;
    }

    /** Inside its frame, so that the printed header shows, and a step lower for each tag that it would cover. */
    private static Label tag(String text, Node frame, Tone tone, Collection<Label> others) {
        Label tag = new Label(text);
        tag.getStyleClass().add("page-tag");
        tone.applyTo(tag);
        tag.relocate(frame.getLayoutX(), frame.getLayoutY());
        for (Label other : others) {
            double end = other.getLayoutX() + (other.getText().length() + 1) * TAG_LETTER_WIDTH;
            if (Math.abs(other.getLayoutY() - tag.getLayoutY()) < TAG_HEIGHT && tag.getLayoutX() < end) {
                tag.setLayoutY(other.getLayoutY() + TAG_HEIGHT);
            }
        }
        return tag;
    }
}
