# Draws the plot of docs/performance.md. Usage: bench/run Samples > samples.csv; gnuplot -c bench/speed.gnuplot samples.csv
set terminal pngcairo size 820,440 font ",11"
set output "docs/speed.png"
set datafile separator ","
set logscale x
set xrange [80:5000]
set yrange [0:11]
set xtics (100, 300, 1000, 3000)
set xlabel "The peer's time for the file, ms"
set ylabel "Times as fast as the peer"
set grid ytics
set key top left reverse Left opaque

has(endings) = sum [i = 1:words(endings)] (strstrt(strcol(1) . "$", word(endings, i) . "$") > 0)
ratio(endings) = has(endings) ? column(9) : NaN
plot 1 notitle linecolor "gray30", \
    ARG1 using 8:(ratio(".schem .litematic .nbt")) title "Minecraft, beside Nucleation" pointtype 7 linecolor "#0072b2", \
    ARG1 using 8:(ratio(".schematic .mcstructure")) title "Legacy and Bedrock, beside Nucleation" pointtype 6 linecolor "#0072b2", \
    ARG1 using 8:(ratio(".mts")) title "Luanti, beside NumPy" pointtype 5 linecolor "#d55e00", \
    ARG1 using 8:(ratio(".glb .gltf")) title "glTF, beside glTF-Transform" pointtype 9 linecolor "#009e73"
