// What live.js exchanges with View.java and Widgets.java, and what it needs of anywidget.

type Action = "SHOW" | "POINT" | "CLICK" | "DRAG" | "PRESS" | "SLIDE";
type LiveEvent = { action: Action; row?: number; column?: number; number?: number };
type Send = (event: LiveEvent) => void;

type View = {
  slides: { caption: string; html: string }[];
  first: number;
  buttons: { label: string; key: string; enabled: boolean; chosen: boolean }[];
  cells?: { x: number; y: number; size: number; rows: number; columns: number; width: number };
  slider?: { label: string; at: number; last: number };
  copy?: { label: string; text: string };
  help: string;
  message: string;
  hears: Action[];
};

type Signal = {
  connect(listener: (sender: unknown, status: string) => void): void;
  disconnect(listener: (sender: unknown, status: string) => void): void;
};

type Model = {
  get(key: string): string;
  send(event: LiveEvent): void;
  on(event: string, listener: (view: View) => void): void;
  widget_manager: { kernel?: { statusChanged: Signal; disposed: Signal } };
};
