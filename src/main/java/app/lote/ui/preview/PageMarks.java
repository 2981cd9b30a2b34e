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

    /** The tags name the frames' uses. They go in a band above the page, where they cover nothing. */
    record Marks(List<Node> frames, List<Label> tags) {
        static final Marks NONE = new Marks(List.of(), List.of());

        double heightOfTags() {
            return tags.stream()
                    .mapToDouble(tag -> tag.getLayoutY() + TAG_HEIGHT)
                    .max()
                    .orElse(0);
        }
    }

    /** @param scale the pixels on the screen to a point of the page */
    Marks on(PagePicture picture, double scale) {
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
        return new Marks(marks, List.copyOf(tags.values()));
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

    /** In line with its frame, and on the first level at which it covers no other tag. */
    private static Label tag(String text, Node frame, Tone tone, Collection<Label> others) {
        Label tag = new Label(text);
        tag.getStyleClass().add("page-tag");
        tone.applyTo(tag);
        tag.relocate(frame.getLayoutX(), 0);
        while (others.stream().anyMatch(other -> overlap(tag, other))) {
            tag.setLayoutY(tag.getLayoutY() + TAG_HEIGHT);
        }
        return tag;
    }

    private static boolean overlap(Label one, Label other) {
        return Math.abs(one.getLayoutY() - other.getLayoutY()) < TAG_HEIGHT
                && one.getLayoutX() < endOf(other)
                && other.getLayoutX() < endOf(one);
    }

    private static double endOf(Label tag) {
        return tag.getLayoutX() + (tag.getText().length() + 1) * TAG_LETTER_WIDTH;
    }
}
