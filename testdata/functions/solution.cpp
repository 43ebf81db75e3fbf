#include <string>
#include <vector>

using namespace std;

int solution(vector<string> maps) {
    string cells;
    for (const string& row : maps) cells += row + "X"; // a wall between the rows
    int down = maps[0].size() + 1;
    vector<int> dist(cells.size(), -1);
    vector<int> queue = {int(cells.find('L'))};
    dist[queue[0]] = 0;
    for (size_t head = 0; head < queue.size(); head++) {
        int at = queue[head];
        for (int to : {at - down, at + down, at - 1, at + 1}) {
            if (to >= 0 && to < int(cells.size()) && dist[to] < 0 && cells[to] != 'X') {
                dist[to] = dist[at] + 1;
                queue.push_back(to);
            }
        }
    }
    int start = dist[cells.find('S')];
    int exit = dist[cells.find('E')];
    return start < 0 || exit < 0 ? -1 : start + exit;
}
