package app.lote.ui.products;

import app.lote.model.catalog.PricePoint;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;

/** Draws a price history as steps, since a price holds until the next one replaces it. */
record PriceChart(List<PricePoint> points, Texts texts) {
    private static final double HEIGHT = 170;

    /** The last price holds until {@code now}. */
    Node draw(Instant now) {
        Instant first = points.get(0).since();
        double start = first.toEpochMilli();
        double end = Math.max(
                now.toEpochMilli(), points.get(points.size() - 1).since().toEpochMilli() + 1);
        NumberAxis time = new NumberAxis(start, end, (end - start) / 2);
        time.setMinorTickVisible(false);
        time.setTickLabelFormatter(Bind.converter(timeWording(Duration.between(first, now))));
        NumberAxis price = new NumberAxis();
        price.setMinorTickVisible(false);
        price.setTickLabelFormatter(Bind.converter(NumberFormat.getNumberInstance(texts.locale())::format));

        XYChart.Series<Number, Number> steps = new XYChart.Series<>();
        for (int i = 0; i < points.size(); i++) {
            PricePoint point = points.get(i);
            double until = i + 1 < points.size() ? points.get(i + 1).since().toEpochMilli() : end;
            steps.getData().add(new XYChart.Data<>(point.since().toEpochMilli(), point.price()));
            steps.getData().add(new XYChart.Data<>(until, point.price()));
        }
        AreaChart<Number, Number> chart = new AreaChart<>(time, price);
        chart.setAnimated(false);
        chart.setLegendVisible(false);
        chart.setCreateSymbols(false);
        chart.setVerticalGridLinesVisible(false);
        chart.setMinHeight(HEIGHT);
        chart.setPrefHeight(HEIGHT);
        chart.setAccessibleText(texts.get("ui.product.history"));
        chart.getData().add(steps);
        return chart;
    }

    private Function<Number, String> timeWording(Duration span) {
        DateTimeFormatter format = span.toDays() == 0
                ? DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT)
                : DateTimeFormatter.ofLocalizedDate(FormatStyle.SHORT);
        return millis -> format.withLocale(texts.locale())
                .format(Instant.ofEpochMilli(millis.longValue()).atZone(ZoneId.systemDefault()));
    }
}
