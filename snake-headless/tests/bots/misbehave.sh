# A bot with one fault, named by its first argument. Without one, it goes up.
fault=$1
[ -z "$PIDS" ] || echo $$ >> "$PIDS"
case $fault in
  never-reads) exec sleep 600 ;;
  floods) exec yes up ;;
  endless-line) exec tr '\0' x < /dev/zero ;;
  leaves-a-child | orphans) sleep 600 & echo $! >> "$PIDS" ;;
esac
while read -r message; do
  [ -z "$LOG" ] || printf '%s\n' "$message" >> "$LOG"
  case $fault:$message in
    counts:*'"type":"start"'*) games=$((games + 1)); echo "game $games" >&2 ;;
    echoes:*) printf '%s\n' "$message" >&2 ;;
  esac
  case $message in
    *'"type":"move"'*) ;;
    *) [ "$fault" != answers-everything ] || echo up; continue ;;
  esac
  case $fault:$message in
    dies:*'"steps":2,'*) echo last words >&2; exit 3 ;;
    orphans:*'"steps":2,'*) exit 3 ;;
    naps:*'"steps":2,'*) sleep 4; echo up ;;
    toils:*'"steps":2,'*) n=0; while [ $n -lt 20000 ]; do n=$((n + 1)); done; echo up ;;
    waits:*'"steps":2,'*) : > waiting; until [ -e go ]; do sleep 0.02; done; echo up ;;
    stalls:*'"steps":2,'*) [ $((games += 1)) -lt 3 ] || { : > waiting; sleep 600; }; echo up ;;
    meets:*) : > "here.$$"; until [ "$(ls here.* | wc -l)" -ge 2 ]; do sleep 0.02; done; echo up ;;
    unflushed:*'"steps":2,'*) printf up ;;
    nonsense:*) printf '\033[2Jthinking\n' ;;
    surplus:*) printf 'up\nup\n' ;;
    chatty:*) head -c 200000 /dev/zero | tr '\0' . >&2; echo left >&2; echo UP ;;
    path:*) echo rrRRRRRRRRRRRRRRRRRR ;;
    *) echo up ;;
  esac
done
case $fault in
  counts) echo "played $games" >&2 ;;
  saves) yes saving | head -n 99999; sleep 0.7; echo all > saved ;;
  lingers) : > waiting; exec sleep 600 ;;
esac
