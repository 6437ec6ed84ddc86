import { LineChart } from 'echarts/charts';
import { GridComponent, LegendComponent, TitleComponent } from 'echarts/components';
import { init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';

export interface Line {
  readonly name: string;
  readonly points: readonly (readonly [x: number, percent: number])[];
  /** Lines of one group share a colour and a marker. */
  readonly group: number;
  readonly dashed?: boolean;
}

export interface Chart {
  readonly title: string;
  readonly x: string;
  readonly y: string;
  readonly lines: readonly Line[];
}

/** From Okabe and Ito's palette, which colour-blind readers can tell apart. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73'];
const MARKERS = ['circle', 'rect', 'triangle'];

export function drawChart({ title, x, y, lines }: Chart): string {
  use([LineChart, GridComponent, LegendComponent, TitleComponent, SVGRenderer]);
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 760, height: 440 });
  chart.setOption({
    animation: false,
    backgroundColor: '#fff',
    textStyle: { fontFamily: 'sans-serif' },
    title: { text: title, left: 'center', top: 12, textStyle: { fontSize: 16 } },
    legend: { bottom: 8, itemWidth: 36, itemGap: 20 },
    grid: { left: 70, right: 40, top: 55, bottom: 95 },
    xAxis: { type: 'value', name: x, nameLocation: 'middle', nameGap: 30 },
    yAxis: {
      type: 'value',
      name: y,
      nameLocation: 'middle',
      nameGap: 42,
      scale: true,
      max: ({ max }: { max: number }) => (max > 97 ? 100 : null),
    },
    series: lines.map(({ name, points, group, dashed }) => ({
      type: 'line',
      name,
      data: points,
      color: COLOURS[group],
      symbol: MARKERS[group],
      symbolSize: 6,
      lineStyle: { type: dashed ? 'dashed' : 'solid' },
    })),
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return `${svg}\n`;
}
