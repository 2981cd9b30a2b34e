package app.lote.ui.kit.chart;

import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;

/** Draws amounts over time as steps, since each holds until the next one replaces it. */
public final class StepChart {
    private static final double HEIGHT = 180;
    private static final double LEGEND_LINE = 24;

    /** The lines run on a little past the present, or a step of today would lie on the edge. */
    private static final int SPANS_PER_MARGIN = 5;

    private final Texts texts;
    private final List<Line> lines;
    private final Function<Number, String> amountWording;

    public record Step(Instant since, BigDecimal amount) {}

    /** Its steps are oldest first. */
    public record Line(String name, List<Step> steps) {}

    /** At least one of the lines must have a step. Those with none are left out. */
    public StepChart(Texts texts, List<Line> lines) {
        this.texts = texts;
        this.lines = lines.stream().filter(line -> !line.steps().isEmpty()).toList();
        this.amountWording = NumberFormat.getNumberInstance(texts.locale())::format;
    }

    /** Each line's last amount holds until {@code now}. A legend names the lines if there are several. */
    public LineChart<Number, Number> draw(Instant now) {
        var times = lines.stream()
                .flatMap(line -> line.steps().stream())
                .mapToLong(step -> step.since().toEpochMilli())
                .summaryStatistics();
        long start = times.getMin();
        long today = Math.max(now.toEpochMilli(), times.getMax() + 1);
        long end = today + Math.max(1, (today - start) / SPANS_PER_MARGIN);
        NumberAxis time = new NumberAxis(start, end, (today - start) / 2.0);
        time.setMinorTickVisible(false);
        time.setTickMarkVisible(false);
        time.setTickLabelGap(8);
        Function<Number, String> dates = timeWording(Duration.ofMillis(end - start));
        time.setTickLabelFormatter(Bind.converter(millis -> millis.longValue() > today ? "" : dates.apply(millis)));
        NumberAxis amount = new NumberAxis();
        amount.setMinorTickVisible(false);
        amount.setTickLabelFormatter(Bind.converter(amountWording));

        LineChart<Number, Number> chart = new LineChart<>(time, amount);
        chart.getStyleClass().add("step-chart");
        chart.setAnimated(false);
        chart.setAxisSortingPolicy(LineChart.SortingPolicy.NONE);
        chart.setLegendVisible(lines.size() > 1);
        chart.setCreateSymbols(false);
        chart.setVerticalGridLinesVisible(false);
        // A chart drops its legend unless there is room for it.
        double height = HEIGHT + (lines.size() > 1 ? lines.size() * LEGEND_LINE : 0);
        chart.setMinHeight(height);
        chart.setPrefHeight(height);
        chart.setAccessibleText(lines.stream().map(this::summary).collect(Collectors.joining("; ")));
        lines.forEach(line -> chart.getData().add(series(line, end)));
        return chart;
    }

    private static XYChart.Series<Number, Number> series(Line line, long end) {
        XYChart.Series<Number, Number> series = new XYChart.Series<>();
        series.setName(line.name());
        List<Step> steps = line.steps();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            long until = i + 1 < steps.size() ? steps.get(i + 1).since().toEpochMilli() : end;
            series.getData().add(new XYChart.Data<>(step.since().toEpochMilli(), step.amount()));
            series.getData().add(new XYChart.Data<>(until, step.amount()));
        }
        return series;
    }

    /** Such as "Price: 10 → 12". */
    private String summary(Line line) {
        List<Step> steps = line.steps();
        return line.name() + ": " + amountWording.apply(steps.get(0).amount()) + " → "
                + amountWording.apply(steps.get(steps.size() - 1).amount());
    }

    private Function<Number, String> timeWording(Duration span) {
        DateTimeFormatter format = span.toDays() == 0
                ? DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT)
                : DateTimeFormatter.ofLocalizedDate(FormatStyle.SHORT);
        return millis -> format.withLocale(texts.locale())
                .format(Instant.ofEpochMilli(millis.longValue()).atZone(ZoneId.systemDefault()));
    }
}
