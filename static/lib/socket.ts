import { computeBackoff } from "./http";

export interface SocketListeners {
  /** Called before each connection attempt. */
  onConnect?: () => void;
  onMessage: (data: string) => void;
  /** Called when a connection drops or an attempt fails. */
  onClose?: () => void;
}

export interface Socket {
  /** Sends message, or drops it while there is no connection. */
  send: (message: string) => void;
  close: () => void;
}

/** Opens a WebSocket to /api/path, and reconnects with backoff until it is closed. */
export function openSocket(path: string, { onConnect, onMessage, onClose }: SocketListeners): Socket {
  let socket: WebSocket;
  let reconnectTimer: number | undefined;
  let failureCount = 0;

  function connect(): void {
    onConnect?.();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/${path}`);
    socket.onmessage = ({ data }: MessageEvent<string>): void => {
      failureCount = 0;
      onMessage(data);
    };
    socket.onclose = (): void => {
      reconnectTimer = setTimeout(connect, computeBackoff(failureCount++));
      onClose?.();
    };
  }

  connect();
  return {
    send(message): void {
      if (socket.readyState === WebSocket.OPEN) socket.send(message);
    },
    close(): void {
      clearTimeout(reconnectTimer);
      socket.onclose = null;
      socket.close();
    },
  };
}
