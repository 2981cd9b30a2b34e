#!/usr/bin/env bash
# Makes this version's data folder for ReleasedDataTest, with a little of everything that Lote stores, and records
# what this version says about it. Run it from the project's root, after "mvn package".
set -euo pipefail

jar=$PWD/target/lote.jar
lote() { java -Duser.language=en -jar "$jar" "$@"; }
out=$PWD/src/test/data-folders/$(lote --version | cut -d' ' -f2)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LOTE_DATA_DIR=$work/data
mkdir "$out" # a released folder is never made again
cp samples/price-list.xlsx samples/bad-rows.csv "$work"
head -n 401 samples/products.csv > "$work/long.csv"
cd "$work"

printf 'Artigo;Rótulo;Quanto;NCM\nA1;Pão de açúcar;1.234,50;1905\nA2;Caneca;9,90;6912\n' > may.csv
printf 'Artigo;Rótulo;Quanto;NCM\nA1;Pão de açúcar;1.300,00;1905\nA2;Caneca;99,00;6912\n' > june.csv
printf 'alpha,beta\nB1,Mug\n' > unclear.csv

lote settings --keep-days 400
lote sources add shop --preset woocommerce --url shop.example.com --secret-env SHOP_KEY
lote import may.csv --map sku=Artigo --map name=Rótulo --map price=Quanto --on-success /dev/null/results # 1
lote import june.csv --max-change 20 || [ $? = 3 ]                                                      # 2
lote import bad-rows.csv || [ $? = 3 ]                                                                  # 3
lote undo 3
lote import price-list.xlsx --dry-run                                                                   # 4
lote import unclear.csv || [ $? = 1 ]                                                                   # 5
lote import may.csv --source shop --no-wait --delay 600                                                 # 6
lote import long.csv --catalog outlet --batch-size 1 --no-wait                                          # 7

# A limit on the size of files stops import 7 midway.
blocks=$(($(stat -c %s "$LOTE_DATA_DIR"/lote-*.mv.db) / 1024 + 600))
(ulimit -f "$blocks" && ! lote start 7)

lote status --json > "$out/status.jsonl"
lote export --format jsonl > "$out/main.jsonl"
database=$(echo "$LOTE_DATA_DIR"/lote-*.mv.db)
java -cp "$jar" org.h2.tools.Shell -url "jdbc:h2:${database%.mv.db}" -user '' -password '' \
    -sql 'SHUTDOWN COMPACT' > /dev/null # it complains that the database has closed
mkdir "$out/data"
cp -r "$database" "$LOTE_DATA_DIR/files" "$LOTE_DATA_DIR/settings.json" "$out/data"
